use super::frontier::{Calendar, Heap, Line, Stack, TwoLines, TwoStacks};
use super::labels::Labels;
use super::rings::Marks;

/// The memory of a search from one end, kept from query to query.
#[derive(Debug, Clone, Default)]
pub(crate) struct Scratch {
    pub labels: Labels,
    pub heap: Heap,
    pub marks: Marks,
    pub stack: Stack,
    pub line: Line,
    pub two_lines: TwoLines,
    pub two_stacks: TwoStacks,
    pub calendar: Calendar,
}
