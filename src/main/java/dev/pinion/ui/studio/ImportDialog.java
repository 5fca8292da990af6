package dev.pinion.ui.studio;

import static dev.pinion.ui.Buttons.quiet;
import static dev.pinion.ui.Elements.note;
import static dev.pinion.ui.Elements.styled;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.dialog.Dialog;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.upload.Upload;
import com.vaadin.flow.server.streams.UploadEvent;
import dev.pinion.account.Account;
import dev.pinion.catalog.Draft;
import dev.pinion.catalog.Drafts;
import dev.pinion.catalog.LessonArchive;
import dev.pinion.refusal.RefusedException;
import dev.pinion.ui.Toasts;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;

/** Takes a {@code .md} or a {@code .zip}, and opens it in the editor as a new draft. */
final class ImportDialog extends Dialog {
    private final Drafts drafts;
    private final Account teacher;
    private final Paragraph refusal = styled(new Paragraph(), "studio-refusal");
    private final Upload upload = new Upload(this::receive);

    ImportDialog(Drafts drafts, Account teacher) {
        super("Import a lesson");
        this.drafts = drafts;
        this.teacher = teacher;
        upload.setMaxFiles(1);
        upload.setMaxFileSize(LessonArchive.MAX_BYTES);
        upload.addFileRejectedListener(rejected -> refuse("Choose one file of at most 25 MB."));
        refusal.getElement().setAttribute("role", "alert");
        setWidth("30rem");
        add(note("Choose a .md file, or a .zip that holds one with its images. It becomes a draft."), upload, refusal);
        getFooter().add(quiet("Cancel", this::close));
    }

    /** Runs outside the session's lock, so that the page stays alive while a file arrives. */
    private void receive(UploadEvent file) throws IOException {
        UI ui = file.getUI();
        var remarks = new ArrayList<String>();
        try (InputStream content = file.getInputStream()) {
            Draft draft = drafts.add(teacher, LessonArchive.read(file.getFileName(), content, remarks::add));
            var unused = ui.access(() -> {
                close();
                ui.navigate(StudioServices.address(draft));
                remarks.forEach(Toasts::news);
            });
        } catch (RefusedException refused) {
            var unused = ui.access(() -> refuse(refused.getMessage()));
        }
    }

    private void refuse(String reason) {
        upload.clearFileList();
        refusal.setText(reason + " Nothing was imported.");
    }
}
