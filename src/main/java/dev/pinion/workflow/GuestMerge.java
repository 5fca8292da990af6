package dev.pinion.workflow;

import dev.pinion.progress.ProgressTransfer;
import dev.pinion.school.GuestMerging;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Service;

/** Carries a guest's work into the account that they sign in to. Signing up needs none of this: it keeps the row. */
@Service
class GuestMerge {
    private final ProgressTransfer progress;

    GuestMerge(ProgressTransfer progress) {
        this.progress = progress;
    }

    @EventListener
    void carryOver(GuestMerging merging) {
        progress.move(merging.guest(), merging.into());
    }
}
