use std::collections::HashMap;

/// Numbers the distinct values of a file as they turn up.
pub(super) struct Numbering {
    /// Most values are one byte, and need no hashing.
    bytes: [Option<u32>; 128],
    others: HashMap<String, u32>,
    pub ids: Vec<String>,
}

impl Numbering {
    pub fn new() -> Self {
        Self { bytes: [None; 128], others: HashMap::new(), ids: Vec::new() }
    }

    #[inline]
    pub fn number(&mut self, id: &str) -> u32 {
        let mut add = || {
            self.ids.push(id.to_owned());
            self.ids.len() as u32 - 1
        };
        match id.as_bytes() {
            &[byte] => *self.bytes[usize::from(byte % 128)].get_or_insert_with(add),
            _ => self
                .others
                .get(id)
                .copied()
                .unwrap_or_else(|| *self.others.entry(id.to_owned()).or_insert(add())),
        }
    }
}
