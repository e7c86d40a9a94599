//! The computer players' own ratings, as `train landmarks` prints them.

use poker_table::Variant;

pub const NAMES: [&str; 6] = ["steady", "bold", "careful", "curious", "tricky", "solver"];

/// In the order of [`NAMES`]. The last row is five-card draw's.
pub const fn of(variant: Variant) -> [u16; 6] {
    match variant {
        Variant::JacksToOpen => [1_510, 1_470, 1_700, 1_170, 1_050, 1_780],
        Variant::DeucesWild => [1_110, 1_280, 1_600, 820, 1_190, 1_730],
        Variant::SingleDraw => [1_320, 1_210, 1_500, 1_020, 1_190, 1_650],
        Variant::TripleDraw => [1_510, 1_450, 1_660, 1_330, 1_460, 1_700],
        Variant::Badugi => [1_380, 1_270, 1_680, 1_200, 1_350, 1_650],
        _ => [1_280, 1_310, 1_660, 910, 1_170, 1_800],
    }
}
