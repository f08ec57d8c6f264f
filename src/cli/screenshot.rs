//! `recess screenshot`: a picture of any screen. It reads the saves, and never writes them.

use std::{path::PathBuf, sync::mpsc, time::Duration};

use bevy::{
    picking::PickingSettings,
    prelude::*,
    render::view::screenshot::{self, ScreenshotCaptured},
    time::TimeUpdateStrategy,
    window::WindowResolution,
};
use clap::{Args, ValueEnum};
use recess_rules::{GameId, GameOrigin, ScriptLine, for_game, tr};

use super::{GlobalArgs, failure::CliError, games::CliGame, one_of, play::finished, replay, setup::SetupFlags};
use crate::{
    app::run_script_line,
    platform::redraw::RedrawPolicy,
    screens::{editor, online},
    session::{
        Session, board, celebration,
        persistence::Saves,
        playback::{self, Playback},
        settings::Settings,
        state::{AppState, FrameSet, Page, quit},
        step::{RulesEvent, enter_state_of_game, run_until},
    },
    ui::{Translator, theme::Theme},
    window::raster::RasterCache,
};

/// Frames with every picture drawn, in which all that moves comes to rest.
const SETTLING_FRAMES: u8 = 12;

#[derive(Args)]
pub struct Screenshot {
    /// The screen. A script that pauses or ends the game shows those screens
    #[arg(value_enum)]
    screen: Screen,
    /// The game that the screen is about
    #[arg(value_parser = one_of::<GameId>(), ignore_case = true, default_value = "link")]
    game: GameId,
    /// The PNG file to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// The size of the window, in pixels
    #[arg(long, value_name = "WIDTHxHEIGHT", default_value = "1280x720", value_parser = parse_window)]
    window: UVec2,
    /// In place of the saved one
    #[arg(long, value_parser = one_of::<Theme>(), ignore_case = true)]
    theme: Option<Theme>,
    /// game: play this first
    #[arg(long, value_name = "FILE")]
    script: Option<PathBuf>,
    /// viewer: the replay, shown halfway
    #[arg(long, value_name = "FILE", required_if_eq("screen", "viewer"))]
    replay: Option<PathBuf>,
    #[command(flatten)]
    flags: SetupFlags,
}

#[derive(Clone, Copy, ValueEnum)]
enum Screen {
    Menu,
    Game,
    Viewer,
    Setup,
    Modes,
    Help,
    Settings,
    Controls,
    Records,
    Statistics,
    Replays,
    Daily,
    Code,
    About,
    /// Progress and badges
    Progress,
    /// link: the lists of study
    Words,
    /// link: the journey; snake: the mazes
    Levels,
    /// link, blocks, snake: the list of maps
    Maps,
    /// link, blocks, snake: the editor, blank or with the map of --position
    Editor,
    /// blocks: DAS, ARR and the rest
    Handling,
    /// blocks: the skin, ghost and grid
    Skins,
    /// checkers, blocks: the lessons and puzzles
    Tasks,
    /// Hosting and joining
    Online,
    /// A match at this computer
    Party,
}

type SetUpScreen = Box<dyn Fn(&mut World) + Send + Sync>;

fn parse_window(text: &str) -> Result<UVec2, &'static str> {
    let side = |text: &str| text.parse().ok().filter(|side| (360..=4_096).contains(side));
    let sides =
        text.split_once(['x', 'X', '×']).and_then(|(width, height)| Some(UVec2::new(side(width)?, side(height)?)));
    sides.ok_or("expected WIDTHxHEIGHT, each from 360 to 4096")
}

impl Screenshot {
    pub fn run(self, globals: &GlobalArgs) -> Result<(), CliError> {
        let set_up = self.set_up_screen()?;
        let theme = self.theme;
        let resolution = WindowResolution::from(self.window).with_scale_factor_override(1.0);
        let mut app = globals.window(Saves::read_only(globals.saves_folder()?), resolution)?;
        for problem in app.world_mut().resource_mut::<Saves>().take_problems() {
            eprintln!("recess: {}", app.world().resource::<Translator>().translate(&problem));
        }
        let (sender, pictures) = mpsc::channel();
        let keep = move |captured: On<ScreenshotCaptured>, mut commands: Commands| {
            _ = sender.send(captured.image.clone());
            commands.queue(quit);
        };
        app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(50)))
            .add_observer(keep)
            // The game stays where the script left it.
            .configure_sets(
                PreUpdate,
                (FrameSet::Clock, FrameSet::Input, FrameSet::Receive, FrameSet::Bots).run_if(|| false),
            )
            .insert_resource(PickingSettings { is_hover_enabled: false, ..default() })
            .add_systems(PostUpdate, shoot_when_settled)
            .add_systems(Startup, move |world: &mut World| {
                let mut settings = world.resource_mut::<Settings>();
                settings.look.theme = theme.unwrap_or(settings.look.theme);
                settings.display.full_screen = false;
                set_up(world);
            });
        finished(app.run())?;

        let picture = pictures.try_recv().ok().and_then(|image| image.try_into_dynamic().ok());
        let picture = picture.ok_or_else(|| CliError::other(tr!("window-failed")))?;
        picture
            .to_rgb8()
            .save(&self.out)
            .map_err(|error| CliError::in_file(&self.out, tr!("io-other", detail = error.to_string()).into()))
    }

    fn set_up_screen(&self) -> Result<SetUpScreen, CliError> {
        let exists = match self.screen {
            Screen::Levels => for_game!(self.game, G => G::HAS_LEVELS_PAGE),
            Screen::Maps | Screen::Editor => for_game!(self.game, G => G::HAS_EDITOR),
            _ => true,
        };
        if !exists {
            return Err(tr!("no-such-screen", game = self.game.name()).into());
        }
        let page = match (self.screen, &self.replay) {
            (Screen::Game, _) => return for_game!(self.game, G => self.scripted_game::<G>()),
            (Screen::Viewer, Some(file)) => {
                let play = replay::open(file)?;
                return Ok(Box::new(move |world| {
                    playback::watch(world, &*play, Page::Front);
                    playback::seek(world, 0.5);
                    world.resource_mut::<Playback>().is_playing = false;
                }));
            }
            (Screen::Menu | Screen::Viewer, _) => Page::Front,
            (Screen::Setup, _) => Page::Setup(self.game),
            (Screen::Modes, _) => Page::Modes(self.game),
            (Screen::Help, _) => Page::Help(self.game),
            (Screen::Settings, _) => Page::Settings,
            (Screen::Controls, _) => Page::Controls(Some(self.game)),
            (Screen::Records, _) => Page::Records(self.game),
            (Screen::Statistics, _) => Page::Statistics(self.game),
            (Screen::Replays, _) => Page::Replays,
            (Screen::Daily, _) => Page::Daily,
            (Screen::Code, _) => Page::Code,
            (Screen::Levels, _) => Page::Own(self.game, "levels"),
            (Screen::Maps, _) => Page::Maps(self.game),
            (Screen::Editor, _) => {
                let game = self.game;
                let map = self.flags.position_text()?;
                return Ok(Box::new(move |world| match &map {
                    Some(map) => editor::import(world, game, map),
                    None => editor::new_map(world, game),
                }));
            }
            (Screen::Handling, _) => Page::Own(GameId::Blocks, "handling"),
            (Screen::Skins, _) => Page::Own(GameId::Blocks, "skins"),
            (Screen::Tasks, _) if self.game == GameId::Blocks => Page::Own(GameId::Blocks, "puzzles"),
            (Screen::Tasks, _) => Page::Own(GameId::Checkers, "tasks"),
            (Screen::Online, _) => online::JOIN_PAGE,
            (Screen::Party, _) => Page::Party,
            (Screen::Progress, _) => Page::Progress,
            (Screen::Words, _) => Page::Own(GameId::Link, "words"),
            (Screen::About, _) => Page::About,
        };
        Ok(Box::new(move |world| page.open(world)))
    }

    fn scripted_game<G: CliGame>(&self) -> Result<SetUpScreen, CliError> {
        let script = self.flags.script::<G>(self.script.as_deref())?;
        let play = self.flags.start::<G>()?;
        Ok(Box::new(move |world| {
            Session::new(play.duplicate(), GameOrigin::default()).open(world);
            for &line in &script {
                let session = world.resource::<Session>();
                match line {
                    ScriptLine::Wait(span) if AppState::of(world) != AppState::Paused => {
                        run_until(world, session.play.now() + span);
                        enter_state_of_game(world);
                    }
                    line => run_script_line::<G>(world, line),
                }
            }
            // Only where the script ended is shown, not all that happened on the way.
            board::respawn(world);
            world.resource_mut::<Messages<RulesEvent<G>>>().clear();
        }))
    }
}

fn shoot_when_settled(
    mut commands: Commands,
    rasters: Res<RasterCache>,
    mut redraw: ResMut<RedrawPolicy>,
    mut finished_frames: Local<u8>,
) {
    redraw.request_frame();
    commands.queue(|world: &mut World| _ = celebration::skip(world));
    *finished_frames =
        if rasters.is_complete() || *finished_frames > SETTLING_FRAMES { finished_frames.saturating_add(1) } else { 0 };
    if *finished_frames == SETTLING_FRAMES {
        commands.spawn(screenshot::Screenshot::primary_window());
    }
}
