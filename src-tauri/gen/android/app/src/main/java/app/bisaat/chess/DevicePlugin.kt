package app.bisaat.chess

import android.app.Activity
import android.content.ClipData
import android.content.Intent
import android.content.pm.PackageManager.PERMISSION_GRANTED
import android.net.Uri
import android.os.Build
import android.view.WindowManager.LayoutParams.FLAG_KEEP_SCREEN_ON
import androidx.core.app.NotificationManagerCompat
import androidx.core.content.FileProvider
import app.tauri.annotation.Command
import app.tauri.annotation.TauriPlugin
import app.tauri.plugin.Invoke
import app.tauri.plugin.Plugin
import app.tauri.plugin.PluginManager
import java.io.File
import kotlin.concurrent.thread

private const val LOCAL_NETWORK = "android.permission.ACCESS_LOCAL_NETWORK"
private const val NOTIFICATIONS = "android.permission.POST_NOTIFICATIONS"

// What src/device/android.rs asks of Android. Tauri runs each command on the main thread.
@TauriPlugin
class DevicePlugin(first: Activity) : Plugin(first) {
    private var askedForLocalNetwork = false

    // The plugin outlives an activity that Android has made anew.
    private val activity get() = PluginManager.activity as MainActivity

    @Command
    fun keepAwake(invoke: Invoke) {
        val flags = if (invoke.getArgs().optBoolean("awake")) FLAG_KEEP_SCREEN_ON else 0
        activity.window.setFlags(flags, FLAG_KEEP_SCREEN_ON)
        invoke.resolve()
    }

    @Command
    fun showScheme(invoke: Invoke) {
        activity.showScheme(invoke.getArgs().optString("scheme"))
        invoke.resolve()
    }

    // It comes at each try to reach a device nearby, so a refusal must not ask again.
    @Command
    fun askForLocalNetwork(invoke: Invoke) {
        if (Build.VERSION.SDK_INT >= 37 && !askedForLocalNetwork && lacks(LOCAL_NETWORK)) {
            askedForLocalNetwork = true
            activity.requestPermissions(arrayOf(LOCAL_NETWORK)) {}
        }
        invoke.resolve()
    }

    @Command
    fun mayRemind(invoke: Invoke) {
        val answer = { invoke.resolveObject(NotificationManagerCompat.from(activity).areNotificationsEnabled()) }
        if (Build.VERSION.SDK_INT >= 33 && invoke.getArgs().optBoolean("ask") && lacks(NOTIFICATIONS)) {
            activity.requestPermissions(arrayOf(NOTIFICATIONS)) { answer() }
        } else {
            answer()
        }
    }

    @Command
    fun remind(invoke: Invoke) {
        Reminders(activity).replace(invoke.getArgs().getJSONArray("notifications"))
        invoke.resolve()
    }

    @Command
    fun shareFile(invoke: Invoke) {
        val arguments = invoke.getArgs()
        val file = File(arguments.optString("path"))
        val uri = FileProvider.getUriForFile(activity, "${activity.packageName}.sent", file)
        val send = Intent(Intent.ACTION_SEND).setType(arguments.optString("type")).putExtra(Intent.EXTRA_STREAM, uri)
        // With this the chooser too may read the file, for its preview.
        send.clipData = ClipData.newRawUri(null, uri)
        activity.startActivity(Intent.createChooser(send.addFlags(Intent.FLAG_GRANT_READ_URI_PERMISSION), null))
        invoke.resolve()
    }

    // A cloud drive downloads the file before it answers.
    @Command
    fun openContent(invoke: Invoke) {
        val (files, arguments) = activity.contentResolver to invoke.getArgs()
        thread {
            try {
                val file = files.openFileDescriptor(Uri.parse(arguments.optString("uri")), arguments.optString("mode"))
                if (file == null) invoke.reject("its app has stopped") else invoke.resolveObject(file.detachFd())
            } catch (error: Exception) {
                invoke.reject(error.message ?: error.toString())
            }
        }
    }

    private fun lacks(permission: String) = activity.checkSelfPermission(permission) != PERMISSION_GRANTED
}
