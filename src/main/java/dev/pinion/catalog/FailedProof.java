package dev.pinion.catalog;

import dev.pinion.source.Diagnostic;
import java.util.List;

/**
 * Why a published lesson no longer passes since an upgrade.
 *
 * @param errors at their places in the text that was published
 * @param served false only if this release cannot even read it
 */
public record FailedProof(List<Diagnostic> errors, boolean served) {}
