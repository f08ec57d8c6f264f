//! What the program may call on the page. `host` in `web/page/main.ts` is the other end.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    #[wasm_bindgen(js_name = listFiles)]
    pub fn list_files(folder: &str) -> String;
    #[wasm_bindgen(js_name = fileLength)]
    pub fn file_length(path: &str) -> Option<u32>;
    #[wasm_bindgen(js_name = readFile)]
    pub fn read_file(path: &str, start: u32) -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = writeFile)]
    pub fn write_file(path: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = appendFile)]
    pub fn append_file(path: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = removeFile)]
    pub fn remove_file(path: &str);

    #[wasm_bindgen(js_name = startJob)]
    pub fn start_job(entry: usize, input: &[u8], is_search: bool) -> u32;
    #[wasm_bindgen(js_name = takeJobResult)]
    pub fn take_job_result(id: u32) -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = forgetJob)]
    pub fn forget_job(id: u32);

    #[wasm_bindgen(js_name = takeEvents)]
    pub fn take_events() -> Option<String>;
    #[wasm_bindgen(js_name = wakeIn)]
    pub fn wake_in(milliseconds: f64);
    #[wasm_bindgen(js_name = firstScreenDrawn)]
    pub fn first_screen_drawn();
    pub fn crashed(message: &str);
    #[wasm_bindgen(js_name = answerInspection)]
    pub fn answer_inspection(json: &str);

    #[wasm_bindgen(js_name = setLook)]
    pub fn set_look(background: &str, text: &str, language: &str);
    #[wasm_bindgen(js_name = hasTouchScreen)]
    pub fn has_touch_screen() -> bool;
    #[wasm_bindgen(js_name = hasFocus)]
    pub fn has_focus() -> bool;
    #[wasm_bindgen(js_name = canFillScreen)]
    pub fn can_fill_screen() -> bool;
    #[wasm_bindgen(js_name = setFullScreen)]
    pub fn set_full_screen(is_on: bool);
    #[wasm_bindgen(js_name = showFields)]
    pub fn show_fields(json: &str, is_touch: bool);

    #[wasm_bindgen(js_name = describeScreen)]
    pub fn describe_screen(json: &str);
    pub fn announce(text: &str);

    #[wasm_bindgen(js_name = requireGlyphs)]
    pub fn require_glyphs(text: &str, language: &str);
    #[wasm_bindgen(js_name = nextFontFamily)]
    pub fn next_font_family() -> Option<String>;
    #[wasm_bindgen(js_name = takeFont)]
    pub fn take_font() -> Option<Vec<u8>>;

    #[wasm_bindgen(js_name = playCue)]
    pub fn play_cue(name: &str, gain: f32, rate: f64);
    #[wasm_bindgen(js_name = setMusic)]
    pub fn set_music(name: Option<&str>, gain: f32);

    #[wasm_bindgen(js_name = setCanGoBack)]
    pub fn set_can_go_back(can: bool);
    #[wasm_bindgen(js_name = siteAddress)]
    pub fn site_address() -> String;
    #[wasm_bindgen(js_name = openGame)]
    pub fn open_game() -> Option<String>;
    #[wasm_bindgen(js_name = setOpenGame)]
    pub fn set_open_game(file: &str);

    #[wasm_bindgen(js_name = goTo)]
    pub fn go_to(link: &str);
    #[wasm_bindgen(js_name = loadNewestVersion)]
    pub fn load_newest_version(link: &str);

    #[wasm_bindgen(js_name = openSocket)]
    pub fn open_socket(url: &str, first_message: &str, delay_ms: f64, silence_ms: f64) -> u32;
    #[wasm_bindgen(js_name = sendOnSocket)]
    pub fn send_on_socket(id: u32, text: &str);
    #[wasm_bindgen(js_name = takeSocketEvent)]
    pub fn take_socket_event(id: u32) -> Option<String>;
    #[wasm_bindgen(js_name = closeSocket)]
    pub fn close_socket(id: u32);

    #[wasm_bindgen(js_name = canPaste)]
    pub fn can_paste() -> bool;
    #[wasm_bindgen(js_name = copyText)]
    pub fn copy_text(text: &str);
    #[wasm_bindgen(js_name = requestPaste)]
    pub fn request_paste();
    #[wasm_bindgen(js_name = shareText)]
    pub fn share_text(text: &str) -> bool;
    pub fn download(name: &str, text: &str);
    #[wasm_bindgen(js_name = chooseFile)]
    pub fn choose_file();
    #[wasm_bindgen(js_name = choosePhotos)]
    pub fn choose_photos(prefix: &str);
}
