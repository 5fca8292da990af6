package dev.pinion.ui.liveclass;

import static dev.pinion.ui.Elements.note;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Tag;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.dialog.Dialog;
import com.vaadin.flow.component.html.Paragraph;
import dev.pinion.catalog.StepRef;
import dev.pinion.report.projector.ClassAttempts;
import dev.pinion.ui.Buttons;
import dev.pinion.ui.CurrentUser;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.json.JsonMapper;

/** The chosen attempts, replayed side by side on one clock. */
final class ComparisonPanel extends StepPanel {

    private record Shown(long attempt, String caption, long version) {}

    @Tag("pinion-comparison")
    @StyleSheet("widgets/stage.css")
    @StyleSheet("widgets/prose.css")
    static final class Replays extends Component {

        Replays() {
            addAttachListener(attach -> attach.getUI().getPage().addJsModule("/widgets/comparison.js"));
        }
    }

    private final Replays replays = new Replays();
    private final Paragraph advice = note("Choose two to four attempts, here or on the Live class tab.");

    ComparisonPanel(LiveClassServices services, long classId, StepRef stepRef, Audience audience) {
        super(services, classId, stepRef, audience);
        addClassName("comparison");
        add(advice, replays, Buttons.quiet("Choose attempts", this::choose));
    }

    @Override
    void read() {
        List<ClassAttempts.Entry> chosen = services.attempts().at(CurrentUser.get(), classId, stepRef).stream()
                .filter(ClassAttempts.Entry::chosen)
                .toList();
        Map<Long, String> names =
                audience.names() ? services.classes().memberNames(CurrentUser.get(), classId) : Map.of();
        var shown = new ArrayList<Shown>();
        for (ClassAttempts.Entry attempt : chosen) {
            String number = "Run " + (shown.size() + 1);
            String name = names.get(attempt.student());
            // An attempt is stored again as it goes on, and then needs a new replay.
            shown.add(new Shown(
                    attempt.id(),
                    name == null ? number : number + " · " + name,
                    attempt.at().toEpochMilli()));
        }
        replays.getElement().setProperty("json", JsonMapper.shared().writeValueAsString(shown));
        advice.setVisible(chosen.size() < 2);
    }

    private void choose() {
        var chooser = new AttemptChooser(services, classId, stepRef, audience);
        chooser.read();
        var dialog = new Dialog(chooser);
        dialog.setHeaderTitle("Attempts");
        dialog.getFooter().add(Buttons.primary("Done", dialog::close));
        dialog.addOpenedChangeListener(change -> {
            if (isAttached()) {
                read();
            }
        });
        open(dialog);
    }
}
