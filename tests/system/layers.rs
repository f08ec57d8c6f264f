//! The direction of imports, so that no two folders depend on each other.

use std::fs;

use crate::assets::files_in;

/// Each layer may import only the layers after it.
const LAYERS: [&str; 8] = ["cli", "app", "window", "games", "screens", "session", "ui", "platform"];
const GAMES: [&str; 4] = ["link", "blocks", "snake", "checkers"];

/// Returns the segment after `prefix` in every path that begins with it, including those in a braced `use`.
fn modules_after(prefix: &str, code: &str) -> Vec<String> {
    let mut modules = Vec::new();
    for rest in code.split(prefix).skip(1) {
        let mut depth = 0;
        let mut starts = vec![0];
        for (at, symbol) in rest.char_indices() {
            match symbol {
                '{' => depth += 1,
                '}' => depth -= 1,
                _ => {}
            }
            if depth == 0 {
                break;
            }
            if depth == 1 && "{,".contains(symbol) {
                starts.push(at + 1);
            }
        }
        for start in starts {
            modules.push(rest[start..].trim_start().chars().take_while(char::is_ascii_lowercase).collect());
        }
    }
    modules
}

#[test]
fn a_layer_imports_only_those_below_it() {
    let mut imports = 0;
    for (index, layer) in LAYERS.iter().enumerate() {
        for file in files_in(format!("src/{layer}")) {
            for module in modules_after("crate::", &fs::read_to_string(&file).unwrap()) {
                assert!(!LAYERS[..index].contains(&module.as_str()), "{file:?} imports {module}");
                imports += usize::from(LAYERS[index + 1..].contains(&module.as_str()));
            }
        }
    }
    assert!(imports > 100, "only {imports} imports were found");
}

#[test]
fn only_a_game_imports_its_rules() {
    let shared = ["src/screens", "src/session", "src/ui", "src/platform", "src/window", "crates/rules/src/common"];
    let own = GAMES.iter().flat_map(|game| [format!("src/games/{game}"), format!("crates/rules/src/{game}")]);
    for folder in shared.map(String::from).into_iter().chain(own) {
        for file in files_in(&folder) {
            let code = fs::read_to_string(&file).unwrap();
            for module in
                ["recess_rules::", "crate::", "games::"].iter().flat_map(|prefix| modules_after(prefix, &code))
            {
                assert!(!GAMES.contains(&module.as_str()) || folder.ends_with(&module), "{file:?} imports {module}");
            }
        }
    }
}
