//! The handle through which every view reads and changes the state.

use gridtrail::scene::Editor;
use icondata_core::Icon;
use sycamore::prelude::*;

use crate::app::App;
use crate::dom::{El, button, now};

#[derive(Clone, Copy)]
pub struct Page(Signal<App>);

/// A wish for another map, which may take a while to come true.
#[derive(Clone, Copy)]
pub struct Request(u64);

impl Page {
    pub fn new(app: App) -> Self {
        Self(create_signal(app))
    }

    /// Changes the state, and searches a little, so that a small map never shows a half result.
    pub fn update(self, change: impl FnOnce(&mut App)) {
        let mut change = Some(change);
        self.apply(&mut |app| {
            let (began, version, notice) =
                (now(), app.stage.editor().version(), app.notice.clone());
            change.take().into_iter().for_each(|change| change(app));
            // An edit that works shows that the user has moved on from the problem before.
            if app.stage.editor().version() != version && app.notice == notice {
                app.forget_problem();
            }
            app.worked += now() - began;
            app.changes += 1;
            app.work(0.004);
        });
    }

    /// Changes the state without making the panes stale.
    pub fn apply(self, change: &mut dyn FnMut(&mut App)) {
        self.0.update(change);
    }

    /// Makes a request, in place of any that is still under way.
    pub fn request(self) -> Request {
        self.apply(&mut |app| app.requests += 1);
        Request(self.peek(|app| app.requests))
    }

    /// Changes the state, unless a later request has been made, and returns whether it did.
    pub fn fulfil(self, request: Request, change: impl FnOnce(&mut App)) -> bool {
        let is_latest = self.peek(|app| app.requests) == request.0;
        if is_latest {
            self.update(change);
        }
        is_latest
    }

    /// Makes one edit that can be undone.
    pub fn edit(self, edit: impl FnOnce(&mut Editor)) {
        self.update(|app| {
            app.stage.edit(edit);
            app.stage.edit(Editor::end_gesture);
        });
    }

    /// Reads the state as it is now.
    pub fn peek<T>(self, read: impl FnOnce(&App) -> T) -> T {
        self.0.with_untracked(read)
    }

    /// A signal that changes only when what `read` gives does.
    pub fn watch<T: PartialEq>(self, read: impl Fn(&App) -> T + 'static) -> ReadSignal<T> {
        self.watch_boxed(Box::new(read))
    }

    fn watch_boxed<T: PartialEq>(self, read: Box<dyn Fn(&App) -> T>) -> ReadSignal<T> {
        create_selector(move || self.0.with(&read))
    }

    pub fn text(self, read: impl Fn(&App) -> String + 'static) -> View {
        self.watch(read).into()
    }

    /// A view that is built afresh whenever what `read` gives changes.
    pub fn show<T: PartialEq + Clone + 'static>(
        self,
        read: impl Fn(&App) -> T + 'static,
        view: impl Fn(T) -> View + 'static,
    ) -> View {
        let value = self.watch(read);
        dynamic(Box::new(move || {
            let value = value.get_clone();
            untrack(|| view(value))
        }))
    }

    /// Calls `react` now and after every change.
    pub fn observe(self, react: impl Fn() + 'static) {
        create_effect(move || {
            self.0.track();
            react();
        });
    }

    /// Makes a button change the state.
    pub fn on_click(self, button: El, change: impl Fn(&mut App) + 'static) -> El {
        let change: Box<dyn Fn(&mut App)> = Box::new(change);
        button.click(move || self.update(&change))
    }

    /// A button that shows only its icon, and changes the state.
    pub fn icon_button(self, picture: Icon, label: &'static str, change: fn(&mut App)) -> El {
        self.on_click(button("button.quiet.bare", picture, label), change)
    }

    /// Makes a button show whether it is on.
    pub fn pressed(self, button: El, is_on: impl Fn(&App) -> bool + 'static) -> El {
        button.track("aria-pressed", self.watch(move |app| is_on(app).to_string()))
    }

    pub fn only_if(self, element: El, shown: impl Fn(&App) -> bool + 'static) -> El {
        element.toggle("hidden", self.watch(move |app| !shown(app)))
    }

    pub fn enabled_if(self, control: El, enabled: impl Fn(&App) -> bool + 'static) -> El {
        control.toggle("disabled", self.watch(move |app| !enabled(app)))
    }
}

fn dynamic(view: Box<dyn FnMut() -> View>) -> View {
    View::from_dynamic(view)
}
