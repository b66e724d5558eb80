use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;
use xo::store::Storage;

/// A map in place of the browser's storage, shared by its clones.
#[derive(Clone, Default)]
pub struct Memory {
    pub texts: Rc<RefCell<BTreeMap<String, String>>>,
    /// The key of every change, as other tabs would hear of it.
    pub changes: Rc<RefCell<Vec<String>>>,
    /// How many times it was read.
    pub reads: Rc<Cell<usize>>,
    /// How many more bytes fit, if there is a limit.
    room: Rc<Cell<Option<usize>>>,
}

impl Memory {
    pub fn set_room(&self, bytes: Option<usize>) {
        self.room.set(bytes);
    }

    /// The keys and texts of the games.
    pub fn games(&self) -> BTreeMap<String, String> {
        self.texts.borrow().clone().into_iter().filter(|(key, _)| key.starts_with("xo:game:")).collect()
    }
}

impl Storage for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.reads.set(self.reads.get() + 1);
        self.texts.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> bool {
        let freed = self.texts.borrow().get(key).map_or(0, String::len);
        match self.room.get().map(|room| (room + freed).checked_sub(text.len())) {
            Some(None) => return false,
            room => self.room.set(room.flatten()),
        }
        self.texts.borrow_mut().insert(key.into(), text.into());
        self.changes.borrow_mut().push(key.into());
        true
    }

    fn remove(&self, key: &str) {
        if let Some(text) = self.texts.borrow_mut().remove(key) {
            self.room.set(self.room.get().map(|room| room + text.len()));
            self.changes.borrow_mut().push(key.into());
        }
    }

    fn keys(&self) -> Vec<String> {
        self.reads.set(self.reads.get() + self.texts.borrow().len());
        self.texts.borrow().keys().cloned().collect()
    }
}
