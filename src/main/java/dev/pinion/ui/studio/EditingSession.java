package dev.pinion.ui.studio;

import dev.pinion.account.Account;
import dev.pinion.catalog.Draft;
import dev.pinion.catalog.DraftHistoryEntry;
import dev.pinion.catalog.DraftReadResult;
import dev.pinion.catalog.DraftRefusal;
import dev.pinion.catalog.Drafts;
import dev.pinion.refusal.RefusedException;
import java.util.List;

/** A draft as one page has it: the text in its editor, and the saved version that the text was made from. */
final class EditingSession {
    private final Drafts drafts;
    private final Account teacher;
    private Draft saved;
    private int base;
    private String baseText;
    /** A download reads it outside the session's lock. */
    private volatile String text;

    EditingSession(Drafts drafts, Account teacher, Draft draft) {
        this.drafts = drafts;
        this.teacher = teacher;
        saved = draft;
        base = draft.version();
        baseText = draft.text();
        text = draft.text();
    }

    Account teacher() {
        return teacher;
    }

    /** As this page last saved or loaded it. */
    Draft saved() {
        return saved;
    }

    /** As it is stored now, perhaps by another page. */
    Draft stored() {
        return drafts.get(teacher, saved.id());
    }

    String text() {
        return text;
    }

    DraftReadResult read() {
        return drafts.read(saved, text);
    }

    void buildOn(int version) {
        base = version;
    }

    /** Holds on to the text even if saving it is refused. In a conflict it goes into the history, as the page may be closed. */
    void save(String edited) {
        String earlier = text;
        text = edited;
        try {
            adopt(drafts.save(teacher, saved.id(), base, edited));
        } catch (RefusedException refused) {
            if (refused.is(DraftRefusal.CONFLICT)) {
                drafts.keepUnsaved(teacher, saved.id(), earlier, edited);
            }
            throw refused;
        }
    }

    /** Puts a text other than this page's into the history. */
    void keep(String unsaved) {
        drafts.keepUnsaved(teacher, saved.id(), unsaved, unsaved);
    }

    /** Starts again from what is stored or, if the draft is gone, from what last was. */
    void reload() {
        adopt(drafts.find(teacher, saved.id()).orElse(saved));
    }

    /** Takes the stored text if this page has no changes of its own. Returns whether that is another text. */
    boolean catchUp() {
        String shown = text;
        if (shown.equals(baseText)) {
            reload();
        }
        return !text.equals(shown);
    }

    /** Ends a conflict. The other text goes into the history. */
    void prevailOver(Draft theirs) {
        adopt(drafts.replace(teacher, saved.id(), theirs.version(), text));
    }

    /** Ends a conflict. This page's text goes into the history. */
    void giveWay() {
        drafts.setAside(teacher, saved.id(), text);
        reload();
    }

    List<DraftHistoryEntry> history() {
        return drafts.history(teacher, saved.id());
    }

    String textOf(DraftHistoryEntry past) {
        return drafts.pastText(teacher, saved.id(), past.id());
    }

    /** Whatever gives way goes into the history: the stored text, and this page's if that is another. */
    void restore(DraftHistoryEntry past) {
        String restored = textOf(past);
        Draft stored = stored();
        if (!text.equals(stored.text()) && !text.equals(restored)) {
            drafts.setAside(teacher, saved.id(), text);
        }
        adopt(drafts.replace(teacher, saved.id(), stored.version(), restored));
    }

    /** Notes a change of status, and leaves the text alone. */
    void restate(Draft draft) {
        saved = draft;
    }

    private void adopt(Draft draft) {
        saved = draft;
        base = draft.version();
        baseText = draft.text();
        text = draft.text();
    }
}
