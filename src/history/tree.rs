use crate::board::Cell;

/// A node's place in its tree.
pub type NodeId = usize;
/// The position before the first move.
pub const ROOT: NodeId = 0;

/// A move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Node {
    /// Where it was played. The root's means nothing.
    pub cell: Cell,
    /// The move before it.
    pub parent: NodeId,
    /// A remark on the position after it, or nothing.
    pub comment: String,
}

/// Moves and their variations, as a flat list in which a parent comes before its
/// children and the first child is the main line. Flat, so that nothing recurses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    nodes: Vec<Node>,
}

impl Default for Tree {
    fn default() -> Tree {
        Tree { nodes: vec![Node::default()] }
    }
}

impl Tree {
    /// A single line of moves.
    pub fn from_line(cells: &[Cell]) -> Tree {
        let mut tree = Tree::default();
        cells.iter().fold(ROOT, |parent, &cell| tree.push(parent, cell));
        tree
    }

    /// Every node, the root first.
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// Whether there is no move.
    pub fn is_empty(&self) -> bool {
        self.nodes.len() == 1
    }

    /// Adds a move after `parent`, even if the same one is there already.
    ///
    /// # Panics
    /// If there is no such parent.
    pub fn push(&mut self, parent: NodeId, cell: Cell) -> NodeId {
        assert!(parent < self.nodes.len());
        self.nodes.push(Node { cell, parent, comment: String::new() });
        self.nodes.len() - 1
    }

    /// The move in `cell` after `parent`, added if it is new.
    pub fn child_or_push(&mut self, parent: NodeId, cell: Cell) -> NodeId {
        let known = self.children(parent).find(|&child| self.nodes[child].cell == cell);
        known.unwrap_or_else(|| self.push(parent, cell))
    }

    /// A node's comment, to change.
    pub fn comment_mut(&mut self, node: NodeId) -> &mut String {
        &mut self.nodes[node].comment
    }

    /// The moves played after a node, oldest first.
    pub fn children(&self, parent: NodeId) -> impl Iterator<Item = NodeId> {
        (parent + 1..self.nodes.len()).filter(move |&node| self.nodes[node].parent == parent)
    }

    /// Whether each node has more than one child.
    pub fn forks(&self) -> Vec<bool> {
        let mut children = vec![0u8; self.nodes.len()];
        for node in &self.nodes[1..] {
            children[node.parent] = children[node.parent].saturating_add(1);
        }
        children.into_iter().map(|count| count > 1).collect()
    }

    /// The moves that lead to a node, itself included.
    pub fn path_to(&self, mut node: NodeId) -> Vec<NodeId> {
        let mut path = Vec::new();
        while node != ROOT {
            path.push(node);
            node = self.nodes[node].parent;
        }
        path.reverse();
        path
    }

    /// The moves that lead to a node, and on along first children to an end.
    pub fn line_through(&self, mut node: NodeId) -> Vec<NodeId> {
        let mut line = self.path_to(node);
        while let Some(child) = { self.children(node).next() } {
            line.push(child);
            node = child;
        }
        line
    }

    /// Visits every move depth first, calling `visit(node, true)` on the way down
    /// and `visit(node, false)` on the way back. A move for which the first call
    /// returns false is skipped with all that follows it.
    pub fn walk(&self, visit: &mut dyn FnMut(NodeId, bool) -> bool) {
        let mut first_child = vec![ROOT; self.nodes.len()];
        let mut next_sibling = first_child.clone();
        for (id, node) in self.nodes.iter().enumerate().skip(1).rev() {
            next_sibling[id] = std::mem::replace(&mut first_child[node.parent], id);
        }
        let (mut parent, mut next) = (ROOT, first_child[ROOT]);
        while next != ROOT || parent != ROOT {
            if next == ROOT {
                visit(parent, false);
                (parent, next) = (self.nodes[parent].parent, next_sibling[parent]);
            } else if visit(next, true) {
                (parent, next) = (next, first_child[next]);
            } else {
                next = next_sibling[next];
            }
        }
    }

    /// Removes moves and all that follows them. Nodes before the first keep their ids.
    pub fn prune(&mut self, unwanted: &dyn Fn(NodeId) -> bool) {
        let mut new_ids = vec![Some(ROOT)];
        for (id, node) in self.nodes.split_off(1).into_iter().enumerate() {
            new_ids.push(new_ids[node.parent].filter(|_| !unwanted(id + 1)).map(|parent| {
                self.nodes.push(Node { parent, ..node });
                self.nodes.len() - 1
            }));
        }
    }

    /// Puts a pruned last move back under the id that it had.
    pub(super) fn reinsert(&mut self, id: NodeId, node: Node) {
        for later in &mut self.nodes[id..] {
            later.parent += usize::from(later.parent >= id);
        }
        self.nodes.insert(id, node);
    }
}
