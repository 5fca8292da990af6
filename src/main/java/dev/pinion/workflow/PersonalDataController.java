package dev.pinion.workflow;

import dev.pinion.account.SignedIn;
import dev.pinion.refusal.RefusedException;
import java.security.Principal;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.json.JsonMapper;

/** Serves one person's data to an admin, as a JSON file. */
@RestController
class PersonalDataController {
    private final PersonalData data;

    PersonalDataController(PersonalData data) {
        this.data = data;
    }

    @GetMapping("/" + PersonalData.FOLDER + "{id}")
    ResponseEntity<byte[]> download(@PathVariable long id, Principal principal) {
        return data.export(SignedIn.account(principal).orElseThrow(), id)
                .map(tables -> ResponseEntity.ok()
                        .contentType(MediaType.APPLICATION_JSON)
                        .header(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=person-" + id + ".json")
                        .body(JsonMapper.shared()
                                .writerWithDefaultPrettyPrinter()
                                .writeValueAsBytes(tables)))
                .orElseGet(() -> ResponseEntity.notFound().build());
    }

    @ExceptionHandler(RefusedException.class)
    ResponseEntity<Void> refuse() {
        return ResponseEntity.status(HttpStatus.FORBIDDEN).build();
    }
}
