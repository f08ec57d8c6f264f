use recess_rules::{
    Cell,
    link::{board::Position, path::best_path},
};
use serde_json::json;

fn board(rows: &str) -> recess_rules::link::Board {
    let Ok(Position::Board(board)) = Position::parse(&rows.replace('/', "\n")) else { panic!("no board") };
    board
}

#[test]
fn a_path_has_the_fewest_turns_then_the_fewest_cells() {
    let path = |rows: &str, a: [i32; 2], b: [i32; 2]| json!(best_path(&board(rows), Cell::from(a), Cell::from(b)));
    assert_eq!(path("A../#.A", [0, 0], [1, 2]), json!([[0, 0], [0, 2], [1, 2]]));
    assert_eq!(path(".../.#./A#A/...", [2, 0], [2, 2]), json!([[2, 0], [3, 0], [3, 2], [2, 2]]));
    assert_eq!(path("A#A", [0, 0], [0, 2]).as_array().unwrap().len(), 4);
}
