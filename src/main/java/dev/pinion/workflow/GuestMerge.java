package dev.pinion.workflow;

import dev.pinion.account.GuestMerging;
import dev.pinion.progress.ProgressMerge;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Service;

/** Carries a guest's work into the account of the member who claims it. */
@Service
class GuestMerge {
    private final ProgressMerge progress;

    GuestMerge(ProgressMerge progress) {
        this.progress = progress;
    }

    @EventListener
    void carryOver(GuestMerging merging) {
        progress.move(merging.guest(), merging.into());
    }
}
