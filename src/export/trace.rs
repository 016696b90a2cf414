//! A search in the trace format of the Posthoc viewer, version 1.4.0.

use std::fmt::Write;

use crate::formats::{MAX_BYTES, check_length};
use crate::grid::Point;
use crate::replay::Visit;
use crate::stage::Stage;

const HEAD: &str = r#"{"version":"1.4.0",
"views":{"main":[{"$":"rect","x":"${{ $.x }}","y":"${{ $.y }}","width":1,"height":1,"fill":"${{ color[$.type] }}"}]},
"pivot":{"x":"${{ $.x + 0.5 }}","y":"${{ $.y + 0.5 }}","scale":1},
"events":["#;

/// The first pane's events. Cells count from 0,0, as in the Moving AI map that goes with a trace.
pub(super) fn write(stage: &Stage) -> Result<String, String> {
    let (scene, mut json) = (stage.scene(), HEAD.to_owned());
    // An id may not be 0.
    let id = |at: Point| at.y as usize * scene.grid.width() + at.x as usize + 1;
    let event = |json: &mut String, kind: &str, at: Point, visit: Option<Visit>| {
        _ = write!(json, "\n{{\"type\":\"{kind}\",\"id\":{},\"x\":{},\"y\":{}", id(at), at.x, at.y);
        if let Some(Visit { g, h, parent, .. }) = visit {
            let [g, h, f] = [g, h, g + h].map(|cost| (cost * 1e6).round() / 1e6);
            let parent = parent.map_or("null".to_owned(), |parent| id(parent).to_string());
            _ = write!(json, ",\"pId\":{parent},\"g\":{g},\"h\":{h},\"f\":{f}");
        }
        json.push_str("},");
    };
    for recording in stage.runs()[0].legs() {
        event(&mut json, "source", recording.query().start, None);
        event(&mut json, "destination", recording.query().goal, None);
        for moment in (1..=recording.steps()).map(|step| recording.at(step)) {
            let Some(current) = moment.current() else { continue };
            event(&mut json, "expanding", current.point, Some(current));
            for visit in moment.offered() {
                let kind =
                    if visit.reached_at == moment.step() { "generating" } else { "updating" };
                event(&mut json, kind, visit.point, Some(visit));
            }
            event(&mut json, "closing", current.point, Some(current));
            check_length(json.len() as u64).map_err(|_| {
                format!("the trace would be past the limit of {} MiB", MAX_BYTES >> 20)
            })?;
        }
        if let Some(&end) = recording.outcome().and_then(|outcome| outcome.path()?.corners().last())
        {
            event(&mut json, "end", end, recording.at(usize::MAX).visit(end));
        }
    }
    json.pop();
    Ok(json + "\n]}\n")
}
