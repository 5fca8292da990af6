package dev.pinion.report;

import dev.pinion.account.SignedIn;
import dev.pinion.refusal.RefusedException;
import java.nio.charset.StandardCharsets;
import java.security.Principal;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

/** Serves a class's gradebook as a file. */
@RestController
class GradebookController {
    private static final String XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

    private final Gradebooks gradebooks;

    GradebookController(Gradebooks gradebooks) {
        this.gradebooks = gradebooks;
    }

    @GetMapping("/" + Gradebooks.FOLDER + "{id}.{format:csv|xlsx}")
    ResponseEntity<byte[]> download(@PathVariable long id, @PathVariable String format, Principal principal) {
        Gradebook book = gradebooks.of(SignedIn.account(principal).orElseThrow(), id);
        boolean csv = format.equals("csv");
        return ResponseEntity.ok()
                .header(HttpHeaders.CONTENT_TYPE, csv ? "text/csv;charset=UTF-8" : XLSX)
                .header(HttpHeaders.CONTENT_DISPOSITION, attachment(book.className(), format))
                .body(csv ? book.csv() : book.xlsx());
    }

    @ExceptionHandler(RefusedException.class)
    ResponseEntity<Void> refuse() {
        return ResponseEntity.status(HttpStatus.FORBIDDEN).build();
    }

    /** Only the name's letters and digits are kept, so it can hold no path, quote or line break. */
    static String attachment(String className, String format) {
        String name = ("gradebook " + className)
                .replaceAll("[^\\p{L}\\p{M}\\p{N}]+", " ")
                .strip()
                .replace(' ', '-');
        return ContentDisposition.attachment()
                .filename(name + "." + format, StandardCharsets.UTF_8)
                .build()
                .toString();
    }
}
