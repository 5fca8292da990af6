package dev.pinion.ui.dashboard;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Text;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.NativeTable;
import com.vaadin.flow.component.html.NativeTableBody;
import com.vaadin.flow.component.html.NativeTableCell;
import com.vaadin.flow.component.html.NativeTableHeaderCell;
import com.vaadin.flow.component.html.NativeTableRow;
import com.vaadin.flow.component.html.Span;
import dev.pinion.ui.Elements;

/** A plain table, which scrolls sideways if it must. Each row's first cell is its heading. */
final class Table extends Div {
    private final NativeTableBody body;

    Table(String label, String... headings) {
        addClassName("dash-table");
        getElement()
                .setAttribute("role", "group")
                .setAttribute("aria-label", label)
                .setAttribute("tabindex", "0");
        var table = new NativeTable();
        NativeTableRow head = table.getHead().addRow();
        for (String heading : headings) {
            head.addHeaderCell().setText(heading);
        }
        body = table.getBody();
        add(table);
    }

    static Span figure(String text) {
        return Elements.styled(new Span(text), "dash-figure");
    }

    static Span figure(long number) {
        return figure(Formats.whole(number));
    }

    void addRow(String heading, Component... cells) {
        addRow(new Text(heading), cells);
    }

    void addRow(Component heading, Component... cells) {
        var first = new NativeTableHeaderCell(heading);
        first.getElement().setAttribute("scope", "row");
        var row = new NativeTableRow(first);
        for (Component cell : cells) {
            row.add(new NativeTableCell(cell));
        }
        body.add(row);
    }
}
