//! The headless app, driven by real keyboard, pointer and gamepad messages.

use std::{
    path::Path,
    sync::Arc,
    time::{Duration, Instant},
};

use bevy::{
    input::{
        ButtonState,
        gamepad::{
            GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent, RawGamepadButtonChangedEvent,
            RawGamepadEvent,
        },
        keyboard::{Key, KeyboardInput, NativeKey},
        mouse::MouseButtonInput,
    },
    input_focus::InputFocus,
    prelude::*,
    time::TimeUpdateStrategy,
    ui::ComputedStackIndex,
    ui_widgets::ScrollIntoView,
    window::{PrimaryWindow, WindowCloseRequested, WindowEvent, WindowFocused, WindowOccluded, WindowResized},
};
use recess::{
    app,
    platform::redraw::RedrawPolicy,
    session::{
        Session,
        board::{BoardLayout, centre_of},
        celebration::ResultDelay,
        launch,
        persistence::{Saves, WallClock},
        settings::Overrides,
        state::{AppState, Page},
    },
    ui::{
        focus::OnAdjust,
        sound::{PlaySound, Sound},
    },
};
use recess_locale::Language;
use recess_rules::{
    Cell, Game, GameOptions, GameOrigin, SeededRng, Setup,
    link::{Link, path::legal_pairs},
};
use serde_json::Value;
use tempfile::TempDir;

pub struct TestApp {
    pub inner: App,
    pub folder: Arc<TempDir>,
    pub window: Entity,
    /// The current gamepad. If there is none, the next gamepad input connects a new one.
    pub pad: Option<Entity>,
}

#[derive(Resource, Default)]
struct PlayedSounds(Vec<PlaySound>);

pub fn setup<O: GameOptions>(options: O, position: &str) -> Setup<O> {
    Setup { position: (!position.is_empty()).then(|| position.replace('/', "\n")), ..Setup::new(1, options) }
}

impl TestApp {
    pub fn new() -> Self {
        Self::at(Arc::new(tempfile::tempdir().unwrap()))
    }

    pub fn at(folder: Arc<TempDir>) -> Self {
        let saves = folder.path().to_owned();
        Self::saving_in(folder, &saves)
    }

    pub fn saving_in(folder: Arc<TempDir>, saves: &Path) -> Self {
        let mut app =
            app::headless(Saves::new(saves.into()), Overrides { language: Some(Language::ENGLISH), mute: false });
        app.insert_resource(launch::SeedSource(SeededRng::new(1)));
        app.init_resource::<PlayedSounds>().add_systems(
            Last,
            |mut sounds: MessageReader<PlaySound>, mut played_sounds: ResMut<PlayedSounds>| {
                played_sounds.0.extend(sounds.read())
            },
        );
        let window = app.world_mut().query_filtered::<Entity, With<PrimaryWindow>>().single(app.world()).unwrap();
        let mut app = Self { inner: app, folder, window, pad: None };
        app.set_date("2026-12-25");
        app.settle();
        app
    }

    pub fn playing<G: Game>(options: G::Options, position: &str) -> Self {
        let mut app = Self::new();
        app.start::<G>(&setup(options, position));
        app
    }

    pub fn start<G: Game>(&mut self, setup: &Setup<G::Options>) {
        launch::play(self.world(), G::ID, &setup.to_raw(), GameOrigin::default());
        self.settle();
    }

    /// Closes the window, and starts the program again on the same saves.
    pub fn reopen(mut self) -> Self {
        self.close_window();
        assert_eq!((self.state(), self.inner.should_exit()), (AppState::Exiting, Some(AppExit::Success)));
        let folder = self.folder.clone();
        drop(self);
        Self::at(folder)
    }

    pub fn close_window(&mut self) {
        self.send(WindowCloseRequested { window: self.window });
        self.frame(0);
    }

    pub fn world(&mut self) -> &mut World {
        self.inner.world_mut()
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.inner.world().resource()
    }

    pub fn set_date(&mut self, date: &str) {
        self.inner.insert_resource(WallClock(Some(format!("{date}T12:00:00").parse().unwrap())));
    }

    pub fn frame(&mut self, ms: u64) {
        self.inner.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(ms)));
        self.inner.update();
    }

    /// Runs one long frame, as after a planned sleep. Any other long frame would count as a stall.
    pub fn sleep(&mut self, ms: u64) {
        self.inner.insert_resource(RedrawPolicy::default());
        self.frame(ms);
    }

    /// Lets layout and picking catch up, with no time passing.
    pub fn settle(&mut self) {
        for _ in 0..3 {
            self.frame(0);
        }
    }

    pub fn wait(&mut self, ms: u64) {
        for _ in 0..ms / 50 {
            self.frame(50);
        }
        self.frame(ms % 50);
    }

    /// Runs frames until the condition holds, which gives other threads time to work.
    pub fn wait_until(&mut self, is_done: impl Fn(&mut Self) -> bool) {
        let began = Instant::now();
        while !is_done(self) {
            assert!(began.elapsed() < Duration::from_secs(120), "it never happened: {:?}", self.texts());
            std::thread::sleep(Duration::from_millis(1));
            self.frame(50);
        }
    }

    pub fn wait_for_result(&mut self) {
        self.frame(0);
        self.wait_until(|app| !app.inner.world().contains_resource::<ResultDelay>());
        self.wait(200);
    }

    pub fn flush(&mut self) {
        self.frame(0);
        self.get::<Saves>().worker.flush();
        self.settle();
    }

    /// Writes the message as winit does: both by itself and in the ordered `WindowEvent` stream.
    pub fn send<M: Message + Clone + Into<WindowEvent>>(&mut self, message: M) {
        self.world().write_message(message.clone());
        self.world().write_message::<WindowEvent>(message.into());
    }

    /// Only queues the key. The next frame reads it.
    pub fn key(&mut self, key_code: KeyCode, state: ButtonState) {
        self.typed_key(key_code, Key::Unidentified(NativeKey::Unidentified), state, false);
    }

    pub fn typed_key(&mut self, key_code: KeyCode, logical_key: Key, state: ButtonState, repeat: bool) {
        let text = if let Key::Character(text) = &logical_key { Some(text.clone()) } else { None };
        self.send(KeyboardInput { key_code, logical_key, state, text, repeat, window: self.window });
    }

    pub fn queue_tap(&mut self, key: KeyCode) {
        self.key(key, ButtonState::Pressed);
        self.key(key, ButtonState::Released);
    }

    /// Taps each key in a frame of its own.
    pub fn tap(&mut self, keys: &[KeyCode]) {
        for &key in keys {
            self.queue_tap(key);
            self.frame(0);
        }
    }

    pub fn type_by_ime(&mut self, text: &str) {
        self.send(Ime::Commit { window: self.window, value: text.into() });
        self.settle();
    }

    pub fn compose(&mut self, text: &str) {
        self.send(Ime::Preedit { window: self.window, value: text.into(), cursor: Some((0, 0)) });
        self.settle();
    }

    pub fn lose_focus(&mut self) {
        self.set_focus(true);
        self.set_focus(false);
    }

    pub fn set_focus(&mut self, focused: bool) {
        self.send(WindowFocused { window: self.window, focused });
        self.frame(0);
    }

    pub fn set_minimised(&mut self, occluded: bool) {
        self.send(WindowOccluded { window: self.window, occluded });
        self.frame(0);
    }

    pub fn resize(&mut self, width: u32, height: u32, scale_factor: f32) {
        let window = self.window;
        let mut entity = self.world().get_mut::<Window>(window).unwrap();
        entity.resolution.set_scale_factor(scale_factor);
        entity.resolution.set_physical_resolution(width, height);
        self.send(WindowResized { window, width: width as f32 / scale_factor, height: height as f32 / scale_factor });
        self.settle();
    }

    pub fn point_at(&mut self, position: Vec2) {
        self.send(CursorMoved { window: self.window, position, delta: None });
    }

    pub fn mouse(&mut self, button: MouseButton, state: ButtonState) {
        self.send(MouseButtonInput { button, state, window: self.window });
    }

    pub fn on_board(&mut self, point: Vec2) -> Vec2 {
        self.world().query::<&BoardLayout>().single(self.inner.world()).unwrap().to_window(point)
    }

    pub fn queue_click(&mut self, point: Vec2, button: MouseButton) {
        let position = self.on_board(point);
        self.point_at(position);
        self.mouse(button, ButtonState::Pressed);
        self.mouse(button, ButtonState::Released);
    }

    pub fn pick(&mut self, cells: &[[i32; 2]]) {
        for &cell in cells {
            self.queue_click(centre_of(cell.into()), MouseButton::Left);
            self.frame(0);
        }
    }

    pub fn match_pair(&mut self) {
        let pair: [Cell; 2] = legal_pairs(self.game::<Link>().board()).next().unwrap();
        self.pick(&pair.map(Into::into));
    }

    /// Clicks legal pairs until the level is over.
    pub fn clear_level(&mut self) {
        while self.state() == AppState::Playing {
            self.match_pair();
        }
        self.wait_for_result();
    }

    /// Finds the first node with that name. A name that ends in a hyphen is matched as a prefix.
    pub fn find(&mut self, name: &str) -> Option<Entity> {
        let mut nodes = self.world().query_filtered::<(Entity, &Name, &ComputedStackIndex), With<Node>>();
        let is_match =
            |node_name: &Name| node_name.strip_prefix(name).is_some_and(|rest| rest.is_empty() || name.ends_with('-'));
        let found = nodes.iter(self.inner.world()).filter(|(_, node_name, _)| is_match(node_name));
        found.min_by_key(|(.., depth)| depth.0).map(|(entity, ..)| entity)
    }

    pub fn area_of(&mut self, name: &str) -> Rect {
        let entity = self.find(name).unwrap_or_else(|| panic!("no {name} among {:?}", self.texts()));
        self.world().trigger(ScrollIntoView { entity });
        self.frame(0);
        let entity = self.find(name).unwrap();
        let world = self.inner.world();
        let window = self.window;
        let scale_factor = world.get::<Window>(window).unwrap().scale_factor();
        let centre = world.get::<UiGlobalTransform>(entity).unwrap().translation;
        Rect::from_center_size(centre / scale_factor, world.get::<ComputedNode>(entity).unwrap().size() / scale_factor)
    }

    pub fn click_at(&mut self, position: Vec2) {
        self.point_at(position);
        self.frame(0);
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.mouse(MouseButton::Left, state);
            self.frame(0);
        }
        self.frame(0);
    }

    /// Clicks each of the named buttons in turn.
    pub fn click(&mut self, names: &str) {
        for name in names.split_whitespace() {
            let area = self.area_of(name);
            let entity = self.find(name).unwrap();
            // The middle of a choice may be one of its arrows.
            let is_choice = self.world().get::<OnAdjust>(entity).is_some() && name != "seek";
            self.click_at(if is_choice { area.center().with_x(area.max.x - 130.0) } else { area.center() });
        }
    }

    fn pad(&mut self) -> Entity {
        if self.pad.is_none() {
            self.pad = Some(self.world().spawn_empty().id());
            self.connect(GamepadConnection::Connected { name: "pad".into(), vendor_id: None, product_id: None });
        }
        self.pad.unwrap()
    }

    pub fn connect(&mut self, connection: GamepadConnection) {
        let event = GamepadConnectionEvent::new(self.pad(), connection);
        self.world().write_message(event.clone());
        self.world().write_message(RawGamepadEvent::Connection(event));
        self.frame(0);
    }

    pub fn pad_button(&mut self, button: GamepadButton, value: f32) {
        let event = RawGamepadButtonChangedEvent::new(self.pad(), button, value);
        self.world().write_message(RawGamepadEvent::Button(event));
        self.frame(0);
    }

    pub fn tap_pad(&mut self, buttons: &[GamepadButton]) {
        for &button in buttons {
            self.pad_button(button, 1.0);
            self.pad_button(button, 0.0);
        }
    }

    pub fn stick(&mut self, x: f32, y: f32) {
        for (axis, value) in [(GamepadAxis::LeftStickX, x), (GamepadAxis::LeftStickY, y)] {
            let event = RawGamepadAxisChangedEvent::new(self.pad(), axis, value);
            self.world().write_message(RawGamepadEvent::Axis(event));
        }
        self.frame(0);
    }

    pub fn state(&self) -> AppState {
        *self.get::<State<AppState>>().get()
    }

    pub fn page(&self) -> Option<Page> {
        self.inner.world().get_resource::<State<Page>>().map(|page| *page.get())
    }

    pub fn game<G: Game>(&self) -> &G {
        self.get::<Session>().game().unwrap()
    }

    /// Returns what `recess run` would print now.
    pub fn report(&mut self) -> Value {
        app::final_state(self.world())
    }

    pub fn focus(&self) -> Option<&str> {
        self.inner.world().get::<Name>(self.get::<InputFocus>().get()?).map(Name::as_str)
    }

    pub fn texts(&mut self) -> Vec<String> {
        self.world().query::<&Text>().iter(self.inner.world()).map(|text| text.0.clone()).collect()
    }

    pub fn shows(&mut self, needle: &str) -> bool {
        self.texts().iter().any(|text| text.contains(needle))
    }

    #[track_caller]
    pub fn assert_shows(&mut self, needle: &str) {
        assert!(self.shows(needle), "no “{needle}” among {:?}", self.texts());
    }

    pub fn text_of(&mut self, name: &str) -> String {
        let entity = self.find(name).unwrap_or_else(|| panic!("no {name} among {:?}", self.texts()));
        self.inner.world().get::<Text>(entity).unwrap().0.clone()
    }

    pub fn count<C: Component>(&mut self) -> usize {
        self.world().query::<&C>().iter(self.inner.world()).count()
    }

    /// Returns the sounds played since the last call.
    pub fn take_sounds(&mut self) -> Vec<PlaySound> {
        std::mem::take(&mut self.world().resource_mut::<PlayedSounds>().0)
    }

    pub fn has_played(&mut self, sound: Sound) -> bool {
        self.take_sounds().iter().any(|played| played.sound == sound)
    }
}
