package dev.pinion.ui.dashboard;

import static dev.pinion.ui.Elements.actions;
import static dev.pinion.ui.Elements.note;

import com.vaadin.flow.component.button.Button;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.H3;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.upload.Upload;
import com.vaadin.flow.server.streams.UploadEvent;
import dev.pinion.account.PasswordSlip;
import dev.pinion.classroom.SchoolClass;
import dev.pinion.classroom.roster.RosterFile;
import dev.pinion.classroom.roster.RosterLayout;
import dev.pinion.classroom.roster.Rosters;
import dev.pinion.refusal.RefusedException;
import dev.pinion.source.Encoding;
import dev.pinion.ui.Buttons;
import dev.pinion.ui.Toasts;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Takes a file, lets the teacher correct how it is read, and writes nothing until they agree. */
final class RosterImport extends Section {
    private final Rosters rosters;
    private final SchoolClass schoolClass;
    private final Consumer<List<PasswordSlip>> done;
    private final Div source = new Div();
    private final Div reading = new Div();
    private final Div preview = new Div();
    /** By row. They outlast a change of encoding or of columns. */
    private final Map<Integer, Boolean> ticks = new HashMap<>();

    /** @param done is given the new accounts' slips: none if the import was cancelled */
    RosterImport(Rosters rosters, SchoolClass schoolClass, Consumer<List<PasswordSlip>> done) {
        this.rosters = rosters;
        this.schoolClass = schoolClass;
        this.done = done;
        addClassName("dash-panel");

        var upload = new Upload((UploadEvent event) -> {
            byte[] bytes = event.getInputStream().readNBytes(RosterFile.MAX_BYTES + 1);
            var unused = event.getUI().access(() -> open(event.getFileName(), bytes));
        });
        upload.setMaxFiles(1);
        upload.setMaxFileSize(RosterFile.MAX_BYTES);
        upload.setUploadButton(new Button("Choose a file"));
        upload.addFileRejectedListener(rejected -> Toasts.refusal("Choose one file. " + RosterFile.TOO_LARGE));
        upload.addAllFinishedListener(finished -> upload.clearFileList());
        clear();
        add(
                new H2("Import a roster"),
                note("Use a CSV or Excel file from your school's system, or a list with one name on each line."
                        + " Importing again adds only the new students."),
                upload,
                source,
                reading,
                preview);
    }

    private void open(String name, byte[] bytes) {
        ticks.clear();
        source.removeAll();
        source.add(new H3(name));
        read(bytes, Optional.empty()).flatMap(RosterFile::encoding).ifPresent(encoding -> {
            var select = new Select<Encoding>();
            select.setLabel("Encoding");
            select.addClassName("roster-encoding");
            select.setItems(Encoding.values());
            select.setItemLabelGenerator(Encoding::label);
            select.setTextRenderer(each -> each.label() + "\u2003" + RosterFile.sample(bytes, each));
            select.setValue(encoding);
            select.addValueChangeListener(change -> read(bytes, Optional.of(change.getValue())));
            source.add(select);
        });
    }

    private Optional<RosterFile> read(byte[] bytes, Optional<Encoding> encoding) {
        Toasts.clearProblem();
        clear();
        try {
            RosterFile file = RosterFile.read(bytes, encoding);
            file.warnings().forEach(warning -> reading.add(RosterPreview.alert(warning)));
            reading.add(new ColumnPicker(file, layout -> Toasts.showingRefusal(() -> show(file, layout))));
            show(file, file.guess());
            return Optional.of(file);
        } catch (RefusedException e) {
            reading.add(RosterPreview.alert(String.valueOf(e.getMessage())));
            return Optional.empty();
        }
    }

    private void show(RosterFile file, RosterLayout layout) {
        var next = new RosterPreview(rosters, schoolClass, file, layout, ticks, done);
        preview.removeAll();
        preview.add(next);
    }

    private void clear() {
        reading.removeAll();
        preview.removeAll();
        preview.add(actions(Buttons.button("Cancel", () -> done.accept(List.of()))));
    }
}
