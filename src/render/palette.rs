use std::fmt;

/// Red, green and blue. It prints as CSS does.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Colour(pub [u8; 3]);

const fn rgb(hex: u32) -> Colour {
    let [_, red, green, blue] = hex.to_be_bytes();
    Colour([red, green, blue])
}

impl Colour {
    /// This colour moved `share` 256ths of the way to `other`.
    #[inline(always)]
    pub(crate) fn mix(self, other: Self, share: u32) -> Self {
        let channel = |at: usize| {
            ((u32::from(self.0[at]) * (256 - share) + u32::from(other.0[at]) * share) >> 8) as u8
        };
        Self([channel(0), channel(1), channel(2)])
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

/// The colours of a theme.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Palette {
    /// Around the map.
    pub surround: Colour,
    /// A cell of cost 1.
    pub floor: Colour,
    /// A wall.
    pub wall: Colour,
    /// Text and outlines.
    pub ink: Colour,
    /// The dearest ground.
    pub mud: Colour,
    /// The cheapest ground.
    pub road: Colour,
    /// The final path.
    pub path: Colour,
    /// The way back from the current cell.
    pub way_back: Colour,
    /// A line to compare with the path.
    pub rival: Colour,
    /// The goal, and the cells that an explanation names.
    pub goal: Colour,
    /// Each pane's own colour.
    pub panes: [Colour; 4],
}

impl Palette {
    /// Dark on light.
    pub const LIGHT: Self = Self {
        surround: rgb(0xff_ff_ff),
        floor: rgb(0xfb_fb_f9),
        wall: rgb(0x2b_33_45),
        ink: rgb(0x1b_21_30),
        mud: rgb(0xa9_78_3c),
        road: rgb(0x9a_a3_b2),
        path: rgb(0xf5_9e_0b),
        way_back: rgb(0xb4_53_09),
        rival: rgb(0xa2_1c_af),
        goal: rgb(0xd9_25_57),
        panes: [rgb(0x45_7a_e8), rgb(0x12_a5_90), rgb(0x8b_5c_f6), rgb(0xe0_5a_8c)],
    };

    /// Light on dark.
    pub const DARK: Self = Self {
        surround: rgb(0x17_1c_26),
        floor: rgb(0x11_15_1d),
        wall: rgb(0x98_a3_ba),
        ink: rgb(0xe9_ec_f2),
        mud: rgb(0xb0_80_42),
        road: rgb(0x4a_55_68),
        path: rgb(0xfb_a9_19),
        way_back: rgb(0xfb_bf_4a),
        rival: rgb(0xf0_ab_fc),
        goal: rgb(0xe0_2d_5f),
        panes: [rgb(0x56_8a_f5), rgb(0x27_b5_a0), rgb(0x9d_7b_f7), rgb(0xe8_6a_9a)],
    };

    /// The colour of ground that has this cost.
    pub fn ground(&self, cost: f64) -> Colour {
        let strength = |ratio: f64| (40.0 + 160.0 * (1.0 - ratio.sqrt())) as u32;
        match cost {
            1.0 => self.floor,
            ..1.0 => self.floor.mix(self.road, strength(cost)),
            _ => self.floor.mix(self.mud, strength(1.0 / cost)),
        }
    }
}
