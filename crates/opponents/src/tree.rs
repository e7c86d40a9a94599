//! A decision tree over numbered features. One sorts hands into classes, and one sorts situations.

use serde::{Deserialize, Serialize};

/// A question: whether a feature has at least some value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fork {
    /// Which feature is asked about.
    pub feature: u8,
    /// Its least value in the high branch.
    pub least: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Node {
    /// The low branch follows at once, and the high one starts at this node.
    Fork(Fork, u32),
    Leaf(u32),
}

/// A tree's forks and leaves (`None`), each before its low branch and then its high one.
pub type Outline = Vec<Option<Fork>>;

/// Its leaves are numbered from 0, in the order of its [`Outline`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Outline", into = "Outline")]
pub struct Tree(Vec<Node>);

impl Tree {
    /// The number of the leaf that these features lead to. One that is missing counts as 0.
    pub fn leaf<T: Copy + Into<u32>>(&self, features: &[T]) -> usize {
        let mut at = 0;
        loop {
            match self.0[at] {
                Node::Leaf(leaf) => return leaf as usize,
                Node::Fork(Fork { feature, least }, high) => {
                    let value = features.get(usize::from(feature)).map_or(0, |&own| own.into());
                    at = if value >= least { high as usize } else { at + 1 };
                }
            }
        }
    }

    /// How many leaves there are.
    pub const fn leaves(&self) -> usize {
        self.0.len().div_ceil(2)
    }
}

impl TryFrom<Outline> for Tree {
    type Error = &'static str;

    fn try_from(outline: Outline) -> Result<Self, Self::Error> {
        let (mut nodes, mut unfinished, mut leaves) = (Vec::new(), Vec::new(), 0);
        for (&entry, next) in outline.iter().zip(1..) {
            if let Some(fork) = entry {
                unfinished.push((nodes.len(), fork));
                nodes.push(Node::Fork(fork, 0));
                continue;
            }
            nodes.push(Node::Leaf(leaves));
            leaves += 1;
            // A leaf ends the low branch of the nearest fork that has no high one yet.
            match unfinished.pop() {
                Some((place, fork)) => nodes[place] = Node::Fork(fork, next),
                None if nodes.len() == outline.len() => return Ok(Self(nodes)),
                None => break,
            }
        }
        Err("the nodes make no tree")
    }
}

impl From<Tree> for Outline {
    fn from(tree: Tree) -> Self {
        let entry = |node| match node {
            Node::Fork(fork, _) => Some(fork),
            Node::Leaf(_) => None,
        };
        tree.0.into_iter().map(entry).collect()
    }
}
