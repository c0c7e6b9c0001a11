package dev.handset.sim.apps

import dev.handset.schema.YamlFile
import dev.handset.sim.recorded.RecordedPageCheck
import kotlinx.serialization.serializer
import okio.Path.Companion.toPath
import okio.buffer
import okio.source

/** Throws [BadInput] with the file, the line and what is wrong there. */
fun readApp(file: YamlFile): SimApp {
    val app = file.decode(SimApp.serializer()).also { AppCheck(file, it).run() }
    return RecordedPageCheck(file, app.copy(lists = withRunsWrittenOut(file, app.lists))).run()
}

/** The apps that every simulated phone has. They are written in the same format as a user's. */
internal val BUILT_IN_APPS: List<SimApp> by lazy {
    val names = "launcher systemui handset settings clock contacts messages calendar files notes browser shop " +
        "maps mail dialer"
    names.split(' ').map {
        val stream = checkNotNull(SimApp::class.java.getResourceAsStream("/apps/$it.yaml")) { "$it.yaml is missing." }
        readApp(YamlFile("$it.yaml".toPath(), stream.source().buffer().use { source -> source.readByteString() }))
    }
}
