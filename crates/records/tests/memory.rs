//! An import's memory must be in proportion to its file. The allocator counts for the whole
//! program, so this test has a program to itself.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use xo::formats::records::{Answer, Question, Source};

static IN_USE: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: every call is passed on to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        PEAK.fetch_max(IN_USE.fetch_add(layout.size(), Relaxed) + layout.size(), Relaxed);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        IN_USE.fetch_sub(layout.size(), Relaxed);
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[test]
fn an_import_needs_memory_in_proportion_to_its_file() {
    let large_board = |number: usize| {
        let moves: String = (1..=8).map(|x| format!("{},90,1000\n", 10 * x)).collect();
        format!("Piskvorky 100x100, 0:0, 0\n{},{},0\n{moves}-1\n", 1 + number % 100, 1 + number / 100)
    };
    for (text, games) in [
        ((0..5000).map(large_board).collect::<String>(), 5000),
        (format!("(;B[hh]{})", "()C[]PL[B]".repeat(100_000)), 1),
        (format!("Piskvorky 15x15, 0:0, 0\n8,8,0\n{}", "a\n".repeat(500_000)), 1),
        (format!("{}h8i9", "a title\n".repeat(100_000)), 1),
        (format!("{}h8i9", "1\n".repeat(500_000)), 1),
        (format!("{}\nh8i9", "a 1 ".repeat(250_000)), 1),
    ] {
        let (length, mut imported) = (text.len(), 0);
        let source = Source { name: String::new(), bytes: text.into() };
        let before = IN_USE.load(Relaxed);
        PEAK.store(before, Relaxed);
        xo_records::answer(
            &Question::Import { sources: vec![source], stored: Vec::new(), now: 0 },
            &mut |answer| {
                if let Answer::Found(found) = answer {
                    imported = found.games.len();
                }
            },
        );
        let needed = PEAK.load(Relaxed) - before;
        println!("{needed} bytes for a file of {length}");
        assert_eq!(imported, games);
        assert!(needed < 50 * length, "{needed} bytes for a file of {length}");
    }
}
