//! The page: components show the state, hooks and services touch the browser.

mod components;
mod hooks;
mod services;

use components::{App, AppProps};
use xo::state::Environment;

/// Smaller and quicker than the default.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    yew::platform::spawn_local(async {
        let environment = Environment {
            address: services::address::page(),
            browser_language: services::languages::of_browser(),
            texts: services::languages::first_texts().await,
        };
        let root = gloo_utils::document().get_element_by_id("app").expect("index.html has the frame");
        // Rendering also sets Yew's panic hook, which prints to the console. web/boot.js tells the player.
        yew::Renderer::<App>::with_root_and_props(root, AppProps { environment }).render();
    });
}
