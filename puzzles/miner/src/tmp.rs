use crate::{files::Files, journal::Journal, line::*, rating::Model, tag};
use bisaat_puzzles::*;
pub fn run(what: &str, files: &Files, journals: &[std::path::PathBuf]) -> anyhow::Result<()> {
    let model = Model::fitted()?;
    if what == "cost" {
        use bisaat_engine::mate::*;
        let cpu = || {
            std::thread::yield_now();
            std::fs::read_to_string("/proc/thread-self/schedstat")
                .unwrap()
                .split(' ')
                .next()
                .unwrap()
                .parse::<f64>()
                .unwrap()
                / 1e9
        };
        for set in Set::ALL {
            for p in files.offered(set)? {
                if let Some(n) = p.mate_in() {
                    let t = cpu();
                    keys(p.position(), n);
                    let a = cpu();
                    shortest(p.position(), n);
                    let b = cpu();
                    shortest(p.position(), n - 1);
                    println!(
                        "{} {n} {} {} {} {} {}",
                        p.id,
                        a - t,
                        b - a,
                        cpu() - b,
                        p.position().legal_moves().len(),
                        p.position().board().occupied().len()
                    );
                }
            }
        }
        return Ok(());
    }
    if what == "dump" {
        for j in journals {
            for (g, fs) in Journal::read(j)?.iter().enumerate() {
                for f in fs {
                    let p = crate::publish::describe(&f.line, &model)?;
                    println!(
                        "{p}\t{}\t{g}\t{}\t{}",
                        f.line.key().is_quiet() as u8,
                        tag::ideas(&f.line).iter().map(|i| i.name()).collect::<Vec<_>>().join(" "),
                        f.line
                    );
                }
            }
        }
        return Ok(());
    }
    for set in Set::ALL {
        let mut ps = files.puzzles(set)?;
        for p in &mut ps {
            let b = p.position().board().clone();
            let lm = p.last_move.unwrap();
            let mut steps: Vec<Step> = vec![];
            let mut cur = b.clone();
            for &m in p.solution() {
                let s = Step::new(&cur, m.into())?;
                cur = s.after.clone();
                steps.push(s);
            }
            let line = PuzzleLine {
                lead_in: Step {
                    before: b.clone(),
                    after: b.clone(),
                    mv: lm.into(),
                    piece: cozy_chess::Piece::Pawn,
                    victim: None,
                },
                steps,
                aim: Aim::Win,
            };
            let mut t = tag::themes(&line);
            if !p.themes.contains(&Theme::HangingPiece) {
                if t.contains(&Theme::HangingPiece) {
                    t.retain(|&x| x != Theme::HangingPiece);
                    if t.iter().all(|&x| x == Theme::Endgame) && line.length() > 1 {
                        t.insert(0, Theme::Combination)
                    }
                }
            }
            if t.is_empty() {
                println!("empty {}", p.id);
                continue;
            }
            if set == Set::Tactics {
                p.rating = model.rate(&line, &t);
            }
            p.themes = t;
        }
        files.rewrite(set, ps)?;
    }
    Ok(())
}
