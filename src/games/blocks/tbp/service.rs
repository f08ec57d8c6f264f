//! Our bot, for other programs.

use std::{
    io::{self, BufRead, Write},
    sync::atomic::AtomicBool,
};

use recess_rules::blocks::{
    Block, Chain, Field, RuleSet,
    bot::{BotView, SearchEffort, Style, choose},
};
use tbp::{
    BotMessage, FrontendMessage,
    bot_msg::{Info, Ready, Suggestion},
    frontend_msg::Start,
};

use super::{TbpState, move_of, placement_of, shape_of};
use crate::platform::process::lines;

/// Answers until `quit` or the end of the input. As the protocol asks, it ignores what it does not understand.
pub fn serve(input: impl BufRead, mut output: impl Write, effort: SearchEffort) -> io::Result<()> {
    let mut send =
        |message: BotMessage| writeln!(output, "{}", serde_json::to_string(&message)?).and_then(|()| output.flush());
    send(Info::new("Recess".into(), env!("CARGO_PKG_VERSION").into(), "Recess".into(), Vec::new()).into())?;
    let mut game: Option<TbpState> = None;
    for line in lines(input) {
        let Ok(mut message) = serde_json::from_slice::<serde_json::Value>(&line?) else { continue };
        // The bot does not use the randomizer, and one of an unknown kind would make the message fail to parse.
        if let Some(fields) = message.as_object_mut() {
            fields.remove("randomizer");
        }
        match serde_json::from_value(message) {
            Ok(FrontendMessage::Rules(_)) => send(Ready::new().into())?,
            Ok(FrontendMessage::Start(start)) => game = Some(initial_state(&start)),
            Ok(FrontendMessage::Stop(_)) => game = None,
            Ok(FrontendMessage::NewPiece(new)) => {
                if let Some(game) = &mut game {
                    game.queue.extend(shape_of(&new.piece));
                }
            }
            Ok(FrontendMessage::Play(play)) => game = game.and_then(|game| game.after(placement_of(&play.mv)?)),
            Ok(FrontendMessage::Suggest(_)) => {
                let best = game
                    .as_ref()
                    .and_then(view_of)
                    .map(|view| choose(&view, Style::Attacking, effort, &AtomicBool::new(false)));
                send(Suggestion::new(best.into_iter().map(move_of).collect()).into())?;
            }
            Ok(FrontendMessage::Quit(_)) => break,
            _ => {}
        }
    }
    Ok(())
}

fn initial_state(start: &Start) -> TbpState {
    let row =
        |cells: &Vec<Option<char>>| std::array::from_fn(|x| cells.get(x).copied().flatten().map(|_| Block::Garbage));
    TbpState {
        stack: *Field::from_rows(start.board.iter().map(row)).stack(),
        hold: start.hold.as_ref().and_then(shape_of),
        queue: start.queue.iter().map_while(shape_of).collect(),
        chain: Chain { combo: start.combo, streak: start.back_to_back.into() },
    }
}

/// Returns `None` if the queue has run out, or the piece cannot spawn.
fn view_of(&TbpState { stack, hold, ref queue, chain }: &TbpState) -> Option<BotView> {
    let (&falling, next) = queue.split_first()?;
    let piece = stack.spawn_position(falling)?;
    Some(BotView {
        stack,
        piece,
        kick: None,
        hold,
        may_hold: true,
        next: next.to_vec(),
        bag: None,
        chain,
        waiting: 0,
        rules: Some(RuleSet::Standard),
        has_instant_gravity: false,
    })
}
