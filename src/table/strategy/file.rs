//! A strategy as bytes. `docs/table.md` has the format.

use super::{CLASSES, FEATURES, Node, Strategy, StrategyRow, Tree};

const LEAF: u8 = u8::MAX;

impl Strategy {
    /// The tree, and then each leaf's runs.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for node in &self.tree.0 {
            match *node {
                Node::Leaf(_) => bytes.push(LEAF),
                Node::Fork { feature, least, .. } => bytes.extend([feature, least]),
            }
        }
        for runs in &self.runs {
            for (index, &(_, row)) in runs.iter().enumerate() {
                let made = (0..row.len()).filter(|&choice| row[choice] > 0);
                bytes.push(made.clone().map(|choice| 1 << choice).sum());
                // The first choice that is made takes whatever chance is left.
                bytes.extend(made.skip(1).map(|choice| row[choice]));
                let end = runs.get(index + 1).map_or(CLASSES, |&(start, _)| start);
                bytes.extend(u8::try_from(end));
            }
        }
        bytes
    }

    /// Reads a file, unless it is damaged.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let bytes = &mut bytes.iter().copied();
        let tree = read_tree(bytes)?;
        let runs = (0..tree.leaves()).map(|_| read_runs(bytes)).collect::<Option<_>>()?;
        bytes.next().is_none().then_some(Self { tree, runs })
    }
}

fn read_tree(bytes: &mut impl Iterator<Item = u8>) -> Option<Tree> {
    let (mut nodes, mut unfinished) = (Vec::new(), Vec::new());
    for leaf in 0.. {
        while let Some(feature) = bytes.next().map(|byte| (byte != LEAF).then_some(byte))? {
            unfinished.push(nodes.len());
            let least = bytes.next().filter(|_| usize::from(feature) < FEATURES)?;
            nodes.push(Node::Fork { feature, least, high: 0 });
        }
        nodes.push(Node::Leaf(leaf));
        // A leaf ends the low branch of the nearest fork that has no high one yet.
        let next = nodes.len().try_into().ok()?;
        match unfinished.pop().map(|fork| &mut nodes[fork]) {
            Some(Node::Fork { high, .. }) => *high = next,
            _ => break,
        }
    }
    Some(Tree(nodes))
}

fn read_runs(bytes: &mut impl Iterator<Item = u8>) -> Option<Vec<(usize, StrategyRow)>> {
    let (mut runs, mut start) = (Vec::new(), 0);
    while start < CLASSES {
        let (mask, mut row) = (bytes.next()?, StrategyRow::default());
        let mut made = (0..row.len()).filter(|choice| mask >> choice & 1 == 1);
        let first = made.next()?;
        for choice in made {
            row[choice] = bytes.next()?;
        }
        row[first] = row.iter().try_fold(Strategy::PARTS, |left, &part| left.checked_sub(part))?;
        runs.push((start, row));
        start = bytes.next().map(usize::from).filter(|&end| end > start)?;
    }
    Some(runs)
}
