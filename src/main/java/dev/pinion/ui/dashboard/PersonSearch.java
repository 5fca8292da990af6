package dev.pinion.ui.dashboard;

import static dev.pinion.ui.Elements.note;
import static dev.pinion.ui.Elements.styled;

import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.textfield.TextField;
import com.vaadin.flow.data.value.ValueChangeMode;

/** The field that narrows a list of people, and the note on what the list leaves out. */
final class PersonSearch {
    private PersonSearch() {}

    static TextField field() {
        TextField search = styled(new TextField(), "dash-search");
        search.setPlaceholder("Search by name or username");
        search.setAriaLabel("Search");
        search.setClearButtonVisible(true);
        search.setValueChangeMode(ValueChangeMode.LAZY);
        return search;
    }

    /** Says what a list of people leaves out, which is usually nothing. */
    static Paragraph leftOut(int found, int mostShown) {
        Paragraph note = note(
                found == 0
                        ? "Nobody matches. Try part of a name."
                        : "These are the first " + mostShown + " of " + found + ". Search for the rest.");
        note.setVisible(found == 0 || found > mostShown);
        return note;
    }
}
