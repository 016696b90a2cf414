/// A choice from a short list, with the name that the command line and files use for it.
///
/// ```
/// use gridtrail::{Diagonal, Named};
///
/// assert_eq!(Diagonal::from_id("no-corners"), Some(Diagonal::NoCorners));
/// ```
pub trait Named: Copy + PartialEq + 'static {
    /// Every choice, in the order in which a menu lists them.
    const ALL: &'static [Self];

    /// The stable, lower-case name, such as `astar`.
    fn id(self) -> &'static str;

    /// The name for people, such as `A*`.
    fn label(self) -> &'static str;

    /// The choice with this [`id`](Self::id).
    fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|choice| choice.id() == id)
    }
}

/// Declares an enum and its [`Named`] table together, so that neither can miss a row.
macro_rules! named_enum {
    (
        $(#[$meta:meta])*
        pub enum $name:ident { $($(#[$doc:meta])* $variant:ident = ($id:literal, $label:literal),)+ }
    ) => {
        $(#[$meta])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        pub enum $name { $($(#[$doc])* $variant,)+ }

        impl $crate::grid::Named for $name {
            const ALL: &'static [Self] = &[$(Self::$variant),+];

            fn id(self) -> &'static str {
                match self { $(Self::$variant => $id,)+ }
            }

            fn label(self) -> &'static str {
                match self { $(Self::$variant => $label,)+ }
            }
        }
    };
}
pub(crate) use named_enum;
