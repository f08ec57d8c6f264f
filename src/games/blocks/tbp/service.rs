//! Our bot, for other programs.

use std::{
    io::{self, BufRead, Write},
    sync::atomic::AtomicBool,
};

use recess_rules::blocks::{
    Block, Chain, Field,
    bot::{BotView, SearchEffort, Weights, choose},
};
use tbp::{
    BotMessage, FrontendMessage,
    bot_msg::{Info, Ready, Suggestion},
    frontend_msg::Start,
};

use super::{TbpState, lines, move_of, placement_of, shape_of};

/// Answers until `quit` or the end of the input. As the protocol asks, it ignores what it does not understand.
pub fn serve(input: impl BufRead, mut output: impl Write, effort: SearchEffort) -> io::Result<()> {
    let mut say =
        |message: BotMessage| writeln!(output, "{}", serde_json::to_string(&message)?).and_then(|()| output.flush());
    say(Info::new("Recess".into(), env!("CARGO_PKG_VERSION").into(), "Recess".into(), Vec::new()).into())?;
    let mut game: Option<TbpState> = None;
    for line in lines(input) {
        let Ok(mut message) = serde_json::from_slice::<serde_json::Value>(&line?) else { continue };
        // The bot makes no use of it, and one of an unknown kind would spoil the message.
        message.as_object_mut().map(|fields| fields.remove("randomizer"));
        match serde_json::from_value(message) {
            Ok(FrontendMessage::Rules(_)) => say(Ready::new().into())?,
            Ok(FrontendMessage::Start(start)) => game = Some(begin(&start)),
            Ok(FrontendMessage::Stop(_)) => game = None,
            Ok(FrontendMessage::NewPiece(new)) => {
                game.iter_mut().for_each(|game| game.queue.extend(shape_of(&new.piece)))
            }
            Ok(FrontendMessage::Play(play)) => game = game.and_then(|game| game.after(placement_of(&play.mv)?)),
            Ok(FrontendMessage::Suggest(_)) => {
                let best = game
                    .as_ref()
                    .and_then(sight_of)
                    .map(|sight| choose(&sight, &Weights::FIGHTING, effort, &AtomicBool::new(false)));
                say(Suggestion::new(best.into_iter().map(move_of).collect()).into())?;
            }
            Ok(FrontendMessage::Quit(_)) => break,
            _ => {}
        }
    }
    Ok(())
}

fn begin(start: &Start) -> TbpState {
    let row =
        |cells: &Vec<Option<char>>| std::array::from_fn(|x| cells.get(x).copied().flatten().map(|_| Block::Garbage));
    TbpState {
        stack: *Field::from_rows(start.board.iter().map(row)).stack(),
        hold: start.hold.as_ref().and_then(shape_of),
        queue: start.queue.iter().map_while(shape_of).collect(),
        chain: Chain { combo: start.combo, back_to_back: start.back_to_back },
    }
}

/// `None` when the queue has run out, or the piece cannot come in.
fn sight_of(&TbpState { stack, hold, ref queue, chain }: &TbpState) -> Option<BotView> {
    let (&falling, next) = queue.split_first()?;
    let piece = stack.entrance(falling)?;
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
        is_modern: true,
    })
}
