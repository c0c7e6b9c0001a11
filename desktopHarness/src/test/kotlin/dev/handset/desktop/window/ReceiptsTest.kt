package dev.handset.desktop.window

import dev.handset.desktop.scripted.ModelReply
import dev.handset.device.Stream
import dev.handset.ui.state.Destination
import kotlin.test.Test
import kotlin.test.assertEquals

class ReceiptsTest : WindowTest() {
    @Test
    fun oneTapTakesATurnBackAndActivityListsBoth() {
        connect(model { if (it.results.isEmpty()) mute else ModelReply.Say("It is quiet.") })
        window {
            val audio = simulator.core.device.audio
            val before = audio.level(Stream.Media)
            send("Hush")
            tap("Allow in this chat")
            see("Changed the media volume from")
            tap("Undo")
            see("Taken back.")
            assertEquals(before, audio.level(Stream.Media))

            simulator.app.go(Destination.Activity)
            see("Take back: Hush")
            tap("Undo")
            see("Redo: Hush")
            assertEquals(0, audio.level(Stream.Media))
        }
    }
}
