//! The names of cells, as players say and type them.

use recess_rules::{
    Cell, Size,
    notation::{cell_name, parse_cells},
};

#[test]
fn every_cell_of_the_largest_board_reads_back_from_its_name() {
    for cell in Size::new(Size::MAX_SIDE, Size::MAX_SIDE).unwrap().cells() {
        assert_eq!(parse_cells(&cell_name(cell)), Some(vec![cell]));
    }
    assert_eq!([(0, 0), (25, 9), (26, 0)].map(|(row, col)| cell_name(Cell::new(row, col))), ["A1", "Z10", "AA1"]);
}

#[test]
fn a_move_reads_the_same_however_it_is_typed() {
    for typed in ["C7 E10", "c7e10", " c7-e10 ", "C 7, E 10.", "ｃ７　Ｅ１０", "c7，e10。"] {
        assert_eq!(parse_cells(typed), Some(vec![Cell::new(2, 6), Cell::new(4, 9)]), "{typed}");
    }
}

#[test]
fn anything_else_is_refused() {
    for typed in ["7c", "c", "c7 e", "c7 9", "abc1", "c99999999999", "从c7"] {
        assert_eq!(parse_cells(typed), None, "{typed}");
    }
}
