package dev.pinion.progress;

import dev.pinion.catalog.StepRef;
import dev.pinion.lesson.question.Prediction;
import dev.pinion.scene.Scene;
import dev.pinion.scene.Script;
import dev.pinion.scene.Setting;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;

/** A locked prediction that is still to be measured. */
public final class PendingPrediction {
    private final Prediction prediction;
    private final TaskProgressRows.PredictionRow locked;
    private final StepProgress progress;
    private final PastRevisions revisions;

    PendingPrediction(
            Prediction prediction,
            TaskProgressRows.PredictionRow locked,
            StepProgress progress,
            PastRevisions revisions) {
        this.prediction = prediction;
        this.locked = locked;
        this.progress = progress;
        this.revisions = revisions;
    }

    /** As the student's page has it now. */
    public Prediction prediction() {
        return prediction;
    }

    /**
     * Measures it with these inputs, on the revision, numbers and settings with which it was locked in. It simulates, and
     * may read the database. Empty if the predicted moment never comes, or that revision can no longer be read.
     */
    public OptionalDouble outcome(List<Script.Timed> inputs) {
        if (locked.revision().equals(progress.stepRef().revision().hash())) {
            return outcome(progress.stepRef(), prediction, inputs);
        }
        String stepId = progress.stepRecord().stepId();
        return revisions
                .question(locked.revision(), stepId, progress.storedId(prediction.id()))
                .filter(Prediction.class::isInstance)
                .flatMap(asked -> revisions
                        .step(locked.revision(), stepId)
                        .map(then -> outcome(then, (Prediction) asked, inputs)))
                .orElse(OptionalDouble.empty());
    }

    private OptionalDouble outcome(StepRef stepRef, Prediction asked, List<Script.Timed> inputs) {
        Scene scene = stepRef.step().scene().orElseThrow();
        Map<String, Setting> settings =
                SavedControlSettings.decode(locked.settings(), scene.controls(scene.variant(locked.seed())));
        return asked.outcome(scene, locked.seed(), new Script(settings, inputs));
    }
}
