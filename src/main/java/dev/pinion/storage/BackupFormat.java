package dev.pinion.storage;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.json.JsonMapper;

/**
 * A backup is JSON lines, gzipped: a {@link Header}, then for each table a {@link Section} and its rows, and last
 * {@link #END}. A row is an array of strings and nulls. Every later release must read what is described here.
 */
final class BackupFormat {
    static final String FAMILY = "pinion-backup/";
    static final String NAME = FAMILY + 1;
    static final String END = "\"end\"";

    /** An image is one long string. Escaping keeps even half of a surrogate pair as it was typed. */
    static final JsonMapper JSON = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxStringLength(Integer.MAX_VALUE)
                            .build())
                    .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
                    .build())
            .enable(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
            .build();

    /** @param schema the last migration that the database had had */
    record Header(String format, int schema, Instant made) {}

    /** @param next what each identity column would have given next, so that a deleted row's id is never used again */
    record Section(String table, List<String> columns, Map<String, Long> next) {}

    private BackupFormat() {}
}
