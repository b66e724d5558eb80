//! The page.

mod app;
mod components;
mod platform;

/// Smaller and quicker than the default.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    // Yew's own hook would add the code that prints a panic; web/boot.js tells the player instead.
    if !cfg!(debug_assertions) {
        yew::set_custom_panic_hook(Box::new(|_| {}));
    }
    platform::start(|root, arrival| {
        yew::Renderer::<app::App>::with_root_and_props(root, app::Props(Some(arrival).into())).render();
    });
}
