//! The default keys of well-known games, and a set for the right hand alone.

use bevy::prelude::KeyCode::*;

use crate::{
    games::blocks::ids::{HALF_TURN, HARD_DROP, HOLD, SOFT_DROP, TURN, TURN_BACK, TURN_TOO},
    session::input::{
        Control::{Left, Retry, Right},
        KeyPreset,
    },
};

pub(super) const PRESETS: &[KeyPreset] = &[
    KeyPreset {
        name: "TETR.IO",
        keys: &[
            (Left, &[ArrowLeft, Numpad4]),
            (Right, &[ArrowRight, Numpad6]),
            (SOFT_DROP, &[ArrowDown, Numpad2]),
            (HARD_DROP, &[Space, Numpad8]),
            (TURN, &[ArrowUp, Numpad1]),
            (TURN_TOO, &[KeyX, Numpad5]),
            (TURN_BACK, &[KeyZ, ControlLeft]),
            (HALF_TURN, &[KeyA]),
            (HOLD, &[KeyC, ShiftLeft]),
            (Retry, &[KeyR]),
        ],
    },
    KeyPreset {
        name: "TETR.IO WASD",
        keys: &[
            (Left, &[KeyA, Numpad4]),
            (Right, &[KeyD, Numpad6]),
            (SOFT_DROP, &[KeyW, Numpad8]),
            (HARD_DROP, &[KeyS, Numpad5]),
            (TURN, &[ArrowRight, Numpad9]),
            (TURN_TOO, &[]),
            (TURN_BACK, &[ArrowLeft, Numpad7]),
            (HALF_TURN, &[ArrowUp, Numpad2]),
            (HOLD, &[ShiftLeft, NumpadEnter]),
            (Retry, &[KeyR]),
        ],
    },
    KeyPreset { name: "Jstris", keys: &[(TURN_TOO, &[]), (HALF_TURN, &[KeyA]), (Retry, &[F4])] },
    KeyPreset {
        name: "Techmino",
        keys: &[
            (HARD_DROP, &[ArrowUp]),
            (TURN, &[KeyX]),
            (TURN_TOO, &[]),
            (HALF_TURN, &[KeyC]),
            (HOLD, &[Space]),
            (Retry, &[KeyR]),
        ],
    },
    KeyPreset {
        name: "IJKL",
        keys: &[
            (Left, &[KeyJ]),
            (Right, &[KeyL]),
            (SOFT_DROP, &[KeyK]),
            (TURN, &[KeyI]),
            (TURN_BACK, &[KeyO]),
            (HALF_TURN, &[Semicolon]),
            (HOLD, &[KeyH]),
            (Retry, &[Backspace]),
        ],
    },
];
