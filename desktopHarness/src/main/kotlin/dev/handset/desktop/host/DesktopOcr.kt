package dev.handset.desktop.host

import dev.handset.engine.EngineInstall
import dev.handset.engine.EngineLauncher
import dev.handset.engine.JavaProcessSpawner
import dev.handset.engine.ocr.Ocr
import kotlinx.coroutines.Dispatchers
import okio.FileSystem

/** With the models of this home. It takes no lock. [install] is asked for only when the reader starts. */
fun Home.ocr(install: () -> EngineInstall) = Ocr(folder, FileSystem.SYSTEM, Dispatchers.IO) { scope, routes ->
    EngineLauncher(install(), JavaProcessSpawner, FileSystem.SYSTEM, scope, Dispatchers.IO).launchOcr(routes)
}

/** For a command that has no engine. The reader uses no phone's files, so any folder stands for them. */
fun Home.ocr(environment: Environment) = ocr { desktopEngine(this, findNode(environment), folder, environment) }
