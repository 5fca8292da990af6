package dev.pinion.ui;

/** A view that shows its visitor's progress. */
public interface Refreshable {
    /** Shows what is stored now. It is called after each change and each reconnection, so often nothing has changed. */
    void refresh();
}
