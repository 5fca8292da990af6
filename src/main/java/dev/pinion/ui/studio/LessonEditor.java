package dev.pinion.ui.studio;

import com.vaadin.flow.component.AttachEvent;
import com.vaadin.flow.component.ClientCallable;
import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Tag;
import com.vaadin.flow.dom.DomEvent;
import dev.pinion.account.Account;
import dev.pinion.catalog.Draft;
import dev.pinion.catalog.Starter;
import dev.pinion.lesson.Lesson;
import dev.pinion.lesson.read.EditorCompletions;
import dev.pinion.refusal.RefusedException;
import dev.pinion.source.Diagnostic;
import dev.pinion.source.Diagnostics;
import dev.pinion.ui.Dialogs;
import dev.pinion.ui.Toasts;
import java.util.Base64;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.springframework.util.function.SingletonSupplier;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The text editor. What it sends and understands is in studio/editor.ts. */
@Tag("pinion-editor")
public final class LessonEditor extends Component {
    private static final Supplier<String> VOCABULARY = SingletonSupplier.of(() -> json(EditorCompletions.learn()));

    /** They are sent after every edit. */
    private static final int MAX_FORMULAS_CHECKED = 2_000;

    interface Listener {
        void edited(String text, int line);

        /** The next edit was made from this version, before the page was last closed. */
        void resumed(int version);

        /** The browser had this text too, which is neither saved nor in the editor. */
        void recovered(String text);

        void moved(int line);

        /** Returns the path by which the lesson shows it. */
        String imageAdded(String fileName, byte[] content);
    }

    record Finding(int line, int column, boolean error, String message) {}

    /** @param scene the line of its scene's first key, or 0 */
    record StepLines(String id, int heading, int scene) {}

    record Formula(int line, int column, String tex) {}

    private final Listener listener;
    private String formulas = "[]";

    /** The number of the latest edit. Answers quote it, so that the page can tell those that it has typed past. */
    private int edit;

    /** How often the server has replaced the text. An edit that quotes another number was made on a text that is gone. */
    private int replacements;

    /** The text, as last heard from the page or sent to it. */
    private String text = "";

    LessonEditor(Listener listener) {
        this.listener = listener;
        getElement()
                .addEventListener("edit", this::edited)
                .addEventData("event.detail")
                .allowInert();
        getElement()
                .addEventListener(
                        "cursor", event -> listener.moved(detail(event).asInt()))
                .addEventData("event.detail");
    }

    void open(Account teacher, Draft draft) {
        edit = 0;
        replacements = 0;
        text = draft.text();
        call("open", teacher.id() + "/" + draft.id(), draft.text(), draft.version(), VOCABULARY.get());
    }

    /** Returns the image's path, or an empty one if it was refused. */
    @ClientCallable
    String addImage(String fileName, String base64) {
        try {
            return listener.imageAdded(fileName, Base64.getDecoder().decode(base64));
        } catch (RefusedException refused) {
            Toasts.news(refused.getMessage());
            return "";
        }
    }

    /** Returns whether the text is safe on the server, so that the browser can let go of it. */
    @ClientCallable
    boolean keep(String unsaved) {
        try {
            listener.recovered(unsaved);
            return true;
        } catch (RefusedException refused) {
            return false;
        }
    }

    @ClientCallable
    void tell(String news) {
        Toasts.news(news);
    }

    @ClientCallable
    void askToReplaceSolution(String consequence) {
        Dialogs.confirm("Replace the solution?", consequence, "Replace", () -> call("replaceSolution"));
    }

    /** Says where the steps are in the latest text, so that the page can edit their scenes. */
    void locate(Lesson lesson) {
        List<StepLines> steps = lesson.steps().stream()
                .map(step -> new StepLines(
                        step.id(),
                        step.position().line(),
                        step.scene().map(scene -> scene.position().line()).orElse(0)))
                .toList();
        call("locate", edit, json(steps));
    }

    void saved(int version) {
        call("saved", edit, version);
    }

    void notSaved(String reason) {
        call("notSaved", reason);
    }

    void mark(List<Diagnostic> diagnostics) {
        call(
                "mark",
                edit,
                json(diagnostics.stream()
                        .map(found -> new Finding(
                                found.position().line(), found.position().column(), found.isError(), found.message()))
                        .toList()),
                formulas);
    }

    /** The page tries these with each later {@link #mark}. */
    void checkTex(List<Diagnostics.Tex> tex) {
        formulas = json(tex.stream()
                .limit(MAX_FORMULAS_CHECKED)
                .map(each -> new Formula(each.position().line(), each.position().column(), each.source()))
                .toList());
    }

    /** Shows a text that is saved already. */
    void show(Draft draft) {
        if (draft.text().equals(text)) {
            saved(draft.version());
        } else {
            text = draft.text();
            replacements++;
            call("replace", edit, text, draft.version());
        }
    }

    void insert(Starter starter) {
        call("insert", starter.text());
    }

    void goTo(int line) {
        call("goTo", line);
    }

    /** A browser opens its file chooser only from the click itself, not after a word with the server. */
    void chooseImageOn(Component trigger) {
        callOnClick(trigger, "chooseImage()");
    }

    /** The run is in the browser's hands, and so is the text. */
    void useRunOn(Component trigger) {
        callOnClick(trigger, "useRun()");
    }

    /** The browser makes the file, so that it holds what is on screen even while the server is down. */
    void downloadOn(Component trigger, String fileName) {
        callOnClick(trigger, "download(%s)".formatted(json(fileName)));
    }

    @Override
    protected void onAttach(AttachEvent event) {
        event.getUI().getPage().addJsModule("/widgets/studio.js");
    }

    private void edited(DomEvent event) {
        JsonNode detail = detail(event);
        if (detail.required("replacements").asInt() != replacements) {
            // The page offers this text for the history once it hears of the replacement.
            return;
        }
        text = detail.required("text").asString();
        edit = detail.required("edit").asInt();
        if (detail.has("resumed")) {
            listener.resumed(detail.required("resumed").asInt());
        }
        listener.edited(text, detail.required("line").asInt());
    }

    private void callOnClick(Component trigger, String call) {
        trigger.addAttachListener(attach -> trigger.getElement()
                .executeJs("this.onclick = click => { if (click.detail < 2) $0.%s }".formatted(call), getElement()));
    }

    private void call(String method, Object... arguments) {
        String list = IntStream.range(0, arguments.length)
                .mapToObj(index -> "$" + index)
                .collect(Collectors.joining(", "));
        getElement()
                .executeJs(
                        "customElements.whenDefined('pinion-editor').then(() => this.%s(%s))".formatted(method, list),
                        arguments);
    }

    private static JsonNode detail(DomEvent event) {
        return event.getEventData().required("event.detail");
    }

    private static String json(Object value) {
        return JsonMapper.shared().writeValueAsString(value);
    }
}
