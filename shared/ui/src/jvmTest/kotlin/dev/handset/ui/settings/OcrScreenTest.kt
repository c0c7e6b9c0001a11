package dev.handset.ui.settings

import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.setValue
import dev.handset.engine.ocr.OcrFile
import dev.handset.engine.ocr.OcrModels
import dev.handset.ui.showing
import dev.handset.ui.state.OcrEvent
import dev.handset.ui.state.OcrState
import kotlin.test.Test

class OcrScreenTest {
    private var state by mutableStateOf(OcrState())

    @Test
    fun modelsAreInstalledCancelledAndRemoved() = showing<OcrEvent>({ OcrScreen(state, it) }) {
        tapSends("Install", OcrEvent.Install(""))
        type("Mirror or folder (optional)", "mirror.example")
        tapSends("Install", OcrEvent.Install("mirror.example"))
        state = OcrState(progress = 0.5f)
        tapSends("Cancel", OcrEvent.CancelInstall)
        val file = OcrFile("inference.onnx", 1, "")
        state = OcrState(OcrModels("https://mirror.example", isPinned = true, file, file, file))
        see("Installed from https://mirror.example", "The files match their checksums.")
        tapSends("Remove", OcrEvent.RemoveModels)
    }
}
