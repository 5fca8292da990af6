package dev.pinion.live.socket;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class InlineSendCallbacksTest {
    @Test
    void tomcatStillHasTheCallbackClassThatItLooksFor() throws ClassNotFoundException {
        assertThat(Runnable.class).isAssignableFrom(Class.forName(InlineSendCallbacks.CALLBACK_CLASS));
    }
}
