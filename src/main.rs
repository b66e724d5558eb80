//! The page.

mod app;
mod components;
mod platform;

fn main() {
    platform::start(|root, arrival| {
        yew::Renderer::<app::App>::with_root_and_props(root, app::Props(Some(arrival).into())).render();
    });
}
