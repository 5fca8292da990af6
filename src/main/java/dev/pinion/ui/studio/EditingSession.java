package dev.pinion.ui.studio;

import dev.pinion.account.Account;
import dev.pinion.catalog.Draft;
import dev.pinion.catalog.DraftHistoryEntry;
import dev.pinion.catalog.DraftReadResult;
import dev.pinion.catalog.Drafts;
import java.util.List;

/** A draft as one page has it: the text in its editor, and the saved version that the text was made from. */
final class EditingSession {
    private final Drafts drafts;
    private final Account teacher;
    private Draft saved;
    private int base;
    private String text;

    EditingSession(Drafts drafts, Account teacher, Draft draft) {
        this.drafts = drafts;
        this.teacher = teacher;
        saved = draft;
        base = draft.version();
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

    /** Holds on to the text even if saving it is refused. */
    void save(String edited) {
        text = edited;
        adopt(drafts.save(teacher, saved.id(), base, edited));
    }

    /** Ends a conflict. The other text goes into the history. */
    void prevailOver(Draft theirs) {
        adopt(drafts.replace(teacher, saved.id(), theirs.version(), text));
    }

    /** Ends a conflict. This page's text goes into the history. */
    void giveWay() {
        drafts.setAside(teacher, saved.id(), text);
        adopt(stored());
    }

    List<DraftHistoryEntry> history() {
        return drafts.history(teacher, saved.id());
    }

    String textOf(DraftHistoryEntry past) {
        return drafts.pastText(teacher, saved.id(), past.id());
    }

    void restore(DraftHistoryEntry past) {
        adopt(drafts.replace(teacher, saved.id(), base, textOf(past)));
    }

    /** Notes a change of status, and leaves the text alone. */
    void restate(Draft draft) {
        saved = draft;
    }

    private void adopt(Draft draft) {
        saved = draft;
        base = draft.version();
        text = draft.text();
    }
}
