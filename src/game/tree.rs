use super::Move;
use crate::formats::is_default;
use serde::{Deserialize, Serialize};
use std::collections::HashMap;
use std::iter::successors;

/// A node's place in its tree. It is good until something is removed from the tree.
pub type NodeId = usize;
/// The position before the first move.
pub const ROOT: NodeId = 0;

/// What is written beside a move.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Notes {
    /// A remark on the position after it.
    #[serde(skip_serializing_if = "is_default")]
    pub comment: String,
    /// How long the player took, in milliseconds.
    #[serde(skip_serializing_if = "is_default")]
    pub millis: Option<u32>,
}

impl Notes {
    /// Adds another's notes to these, without repeating a comment.
    pub fn merge(&mut self, other: &Notes) {
        if !self.comment.contains(&other.comment) {
            self.comment.extend((!self.comment.is_empty()).then_some('\n'));
            self.comment += &other.comment;
        }
        self.millis = self.millis.or(other.millis);
    }
}

#[derive(Clone, Debug)]
struct Node {
    /// The root's means nothing.
    play: Move,
    parent: NodeId,
    first_child: Option<NodeId>,
    last_child: Option<NodeId>,
    next_sibling: Option<NodeId>,
    notes: Notes,
}

/// A step of [`Tree::walk`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visit {
    /// Down to a move.
    Enter(NodeId),
    /// Back from a move, after all that follow it.
    Leave(NodeId),
}

/// Moves and their variations. A move's first child is its main line, and no two of its
/// children are the same move. The nodes lie in one flat list, so that nothing recurses.
#[derive(Clone, Debug)]
pub struct Tree {
    nodes: Vec<Node>,
    /// The children of every node that has several, by parent and move. A position can have
    /// thousands of variations, and searching through them for each new one would take quadratic time.
    variations: HashMap<(NodeId, Move), NodeId>,
}

impl Default for Tree {
    fn default() -> Tree {
        let mut tree = Tree { nodes: Vec::new(), variations: HashMap::new() };
        tree.push_node(ROOT, Move::Pass);
        tree
    }
}

impl Tree {
    /// A single line of moves.
    pub fn from_line(moves: impl IntoIterator<Item = impl Into<Move>>) -> Tree {
        let mut tree = Tree::default();
        tree.add_line(moves.into_iter().map(Into::into));
        tree
    }

    /// How many moves it has, in all its variations.
    pub fn len(&self) -> usize {
        self.nodes.len() - 1
    }

    /// Whether it has no move.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The move at a node other than the root.
    pub fn move_at(&self, node: NodeId) -> Move {
        self.nodes[node].play
    }

    /// The node before this one.
    pub fn parent(&self, node: NodeId) -> NodeId {
        self.nodes[node].parent
    }

    /// A node's notes.
    pub fn notes(&self, node: NodeId) -> &Notes {
        &self.nodes[node].notes
    }

    /// A node's notes, to change.
    pub fn notes_mut(&mut self, node: NodeId) -> &mut Notes {
        &mut self.nodes[node].notes
    }

    /// The moves played after a node, the main line first.
    pub fn children(&self, parent: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.nodes[parent].first_child, |&child| self.nodes[child].next_sibling)
    }

    /// Whether a node has neither notes nor moves after it, so that nothing but its move goes with it.
    pub fn is_bare(&self, node: NodeId) -> bool {
        self.nodes[node].first_child.is_none() && is_default(self.notes(node))
    }

    /// The node of this move after `parent`, if it has been played there.
    pub fn child(&self, parent: NodeId, play: Move) -> Option<NodeId> {
        let main = self.nodes[parent].first_child.filter(|&child| self.move_at(child) == play);
        main.or_else(|| self.variations.get(&(parent, play)).copied())
    }

    /// The node that these moves lead to, if the tree has them all.
    pub fn find(&self, moves: impl IntoIterator<Item = Move>) -> Option<NodeId> {
        moves.into_iter().try_fold(ROOT, |node, play| self.child(node, play))
    }

    /// The nodes that lead to this one, without the root.
    pub fn path_to(&self, node: NodeId) -> Vec<NodeId> {
        let upwards = successors(Some(node), |&node| Some(self.parent(node)));
        let mut path: Vec<NodeId> = upwards.take_while(|&node| node != ROOT).collect();
        path.reverse();
        path
    }

    /// The moves of the main line after a node.
    pub fn main_line(&self, node: NodeId) -> impl Iterator<Item = Move> {
        successors(self.nodes[node].first_child, |&node| self.nodes[node].first_child)
            .map(|node| self.move_at(node))
    }

    /// Visits every move, depth first and main lines first.
    pub fn walk(&self) -> impl Iterator<Item = Visit> {
        successors(self.nodes[ROOT].first_child.map(Visit::Enter), |&visit| match visit {
            Visit::Enter(node) => Some(self.nodes[node].first_child.map_or(Visit::Leave(node), Visit::Enter)),
            Visit::Leave(node) => match self.nodes[node] {
                Node { next_sibling: Some(sibling), .. } => Some(Visit::Enter(sibling)),
                Node { parent: ROOT, .. } => None,
                Node { parent, .. } => Some(Visit::Leave(parent)),
            },
        })
    }

    /// Every move's node, in the order of [`Tree::walk`].
    pub fn depth_first(&self) -> impl Iterator<Item = NodeId> {
        self.walk().filter_map(|visit| if let Visit::Enter(node) = visit { Some(node) } else { None })
    }

    /// The node of a move after `parent`. A new one becomes the last variation there.
    pub fn add(&mut self, parent: NodeId, play: Move) -> NodeId {
        if let Some(known) = self.child(parent, play) {
            return known;
        }
        let node = self.push_node(parent, play);
        match self.nodes[parent].last_child.replace(node) {
            Some(elder) => {
                self.nodes[elder].next_sibling = Some(node);
                self.variations.insert((parent, self.move_at(elder)), elder);
                self.variations.insert((parent, play), node);
            }
            None => self.nodes[parent].first_child = Some(node),
        }
        node
    }

    /// Adds those moves of a line that are new, and returns the node of its last.
    pub fn add_line(&mut self, moves: impl IntoIterator<Item = Move>) -> NodeId {
        moves.into_iter().fold(ROOT, |parent, play| self.add(parent, play))
    }

    /// Makes the main line go through a node.
    pub fn promote(&mut self, node: NodeId) {
        for node in self.path_to(node) {
            let parent = self.parent(node);
            let elder = self.children(parent).find(|&child| self.nodes[child].next_sibling == Some(node));
            if let Some(elder) = elder {
                if self.nodes[parent].last_child == Some(node) {
                    self.nodes[parent].last_child = Some(elder);
                }
                self.nodes[elder].next_sibling = self.nodes[node].next_sibling;
                self.nodes[node].next_sibling = self.nodes[parent].first_child.replace(node);
            }
        }
    }

    /// Adds another tree's moves and notes. `convert` gives the move to add for each of its
    /// nodes, or nothing to leave that node out with all that follows it.
    pub fn merge(&mut self, other: &Tree, convert: &dyn Fn(NodeId) -> Option<Move>) {
        let mut here = vec![None; other.nodes.len()];
        here[ROOT] = Some(ROOT);
        self.notes_mut(ROOT).merge(other.notes(ROOT));
        for node in other.depth_first() {
            if let Some((parent, play)) = here[other.parent(node)].zip(convert(node)) {
                let added = self.add(parent, play);
                self.notes_mut(added).merge(other.notes(node));
                here[node] = Some(added);
            }
        }
    }

    /// The tree without these moves and all that follows them.
    #[must_use]
    pub fn without(&self, is_unwanted: &dyn Fn(NodeId) -> bool) -> Tree {
        let mut tree = Tree::default();
        tree.merge(self, &|node| (!is_unwanted(node)).then(|| self.move_at(node)));
        tree
    }

    fn push_node(&mut self, parent: NodeId, play: Move) -> NodeId {
        self.nodes.push(Node {
            play,
            parent,
            first_child: None,
            last_child: None,
            next_sibling: None,
            notes: Notes::default(),
        });
        self.nodes.len() - 1
    }

    /// The tree without its ids, which depend on the order in which moves were added.
    fn outline(&self) -> impl Iterator<Item = Option<(Move, &Notes)>> {
        self.walk().map(|visit| match visit {
            Visit::Enter(node) => Some((self.move_at(node), self.notes(node))),
            Visit::Leave(_) => None,
        })
    }
}

impl PartialEq for Tree {
    fn eq(&self, other: &Tree) -> bool {
        self.len() == other.len()
            && self.notes(ROOT) == other.notes(ROOT)
            && self.outline().eq(other.outline())
    }
}

impl Eq for Tree {}
