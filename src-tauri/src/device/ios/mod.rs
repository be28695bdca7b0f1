//! iOS, through UIKit itself. The haptics and opener plugins use it off the main thread, which can crash,
//! and the sharesheet plugin demands an entitlement that a free Apple account cannot have.

#![expect(unsafe_code, reason = "Tauri gives the web view only as a pointer")]

mod reminders;

use std::{path::Path, sync::mpsc};

use bisaat_protocol::{Haptic, Scheme, ShareSheet};
use objc2::{MainThreadMarker, msg_send, rc::Retained, runtime::AnyObject};
use objc2_foundation::{NSArray, NSDictionary, NSString, NSURL};
use objc2_ui_kit::{
    UIActivityViewController, UIApplication, UIImpactFeedbackGenerator, UIImpactFeedbackStyle,
    UINotificationFeedbackGenerator, UINotificationFeedbackType, UIPopoverArrowDirection,
    UIScrollView, UIScrollViewContentInsetAdjustmentBehavior, UISelectionFeedbackGenerator,
    UIUserInterfaceStyle, UIView,
};
use tauri::{WebviewWindow, webview::PlatformWebview};

pub use self::reminders::{listen_for_taps, may_remind, remind};

/// Runs `work` on the main thread, with the web view, and waits for it.
fn on_main<T: Send + 'static>(
    window: &WebviewWindow,
    work: impl FnOnce(MainThreadMarker, &UIView) -> T + Send + 'static,
) -> Result<T, String> {
    let (sender, done) = mpsc::channel();
    let run = move |webview: PlatformWebview| {
        // SAFETY: Tauri calls this with a live WKWebView, which is a view.
        let view = unsafe { &*webview.inner().cast::<UIView>() };
        drop(MainThreadMarker::new().map(|main| sender.send(work(main, view))));
    };
    window.with_webview(run).map_err(|error| error.to_string())?;
    done.recv().map_err(|_| "the window has closed".to_owned())
}

pub fn feel(window: &WebviewWindow, haptic: Haptic) -> Result<(), String> {
    on_main(window, move |main, _| {
        #[expect(deprecated, reason = "its successor needs iOS 17.5")]
        let tap =
            |style| UIImpactFeedbackGenerator::initWithStyle(main.alloc(), style).impactOccurred();
        let tell = |kind| UINotificationFeedbackGenerator::new(main).notificationOccurred(kind);
        match haptic {
            Haptic::Selection => UISelectionFeedbackGenerator::new(main).selectionChanged(),
            Haptic::Light => tap(UIImpactFeedbackStyle::Light),
            Haptic::Medium => tap(UIImpactFeedbackStyle::Medium),
            Haptic::Warning => tell(UINotificationFeedbackType::Warning),
            Haptic::Success => tell(UINotificationFeedbackType::Success),
        }
    })
}

/// Turns off the idle timer, which iOS heeds only while the app is shown.
pub fn keep_awake(window: &WebviewWindow, awake: bool) -> Result<(), String> {
    on_main(window, move |main, _| {
        UIApplication::sharedApplication(main).setIdleTimerDisabled(awake);
    })
}

/// The status bar, the keyboard and the system's sheets all follow the window.
pub fn show_scheme(window: &WebviewWindow, scheme: Scheme) -> Result<(), String> {
    let style = match scheme {
        Scheme::System => UIUserInterfaceStyle::Unspecified,
        Scheme::Light => UIUserInterfaceStyle::Light,
        Scheme::Dark => UIUserInterfaceStyle::Dark,
    };
    on_main(window, move |_, view| {
        view.window().into_iter().for_each(|window| window.setOverrideUserInterfaceStyle(style));
    })
}

/// iOS asks by itself.
pub fn ask_for_local_network(_: &WebviewWindow) -> Result<(), String> {
    Ok(())
}

pub fn open_link(window: &WebviewWindow, link: String) -> Result<(), String> {
    on_main(window, move |main, _| {
        let url = NSURL::URLWithString(&NSString::from_str(&link))
            .ok_or("iOS cannot read the address")?;
        let app = UIApplication::sharedApplication(main);
        // SAFETY: There are no options to be of the wrong type.
        unsafe { app.openURL_options_completionHandler(&url, &NSDictionary::new(), None) };
        Ok(())
    })?
}

pub fn share(window: &WebviewWindow, text: String) -> Result<ShareSheet, String> {
    on_main(window, move |main, view| open_share_sheet(main, view, &NSString::from_str(&text)))
}

/// iOS tells a file's type by its name.
pub fn share_file(window: &WebviewWindow, path: &Path, _: &str) -> Result<(), String> {
    let path = path.to_string_lossy().into_owned();
    let sheet = on_main(window, move |main, view| {
        open_share_sheet(main, view, &NSURL::fileURLWithPath(&NSString::from_str(&path)))
    })?;
    if sheet == ShareSheet::Opened { Ok(()) } else { Err("the window has closed".to_owned()) }
}

/// `item` is a string or a file's address.
fn open_share_sheet(main: MainThreadMarker, view: &UIView, item: &AnyObject) -> ShareSheet {
    let Some(screen) = view.window().and_then(|window| window.rootViewController()) else {
        return ShareSheet::Missing;
    };
    // A second tap finds the first one's sheet.
    if screen.presentedViewController().is_none() {
        let items = NSArray::<AnyObject>::from_slice(&[item]);
        // SAFETY: A string and an address are items that can be shared.
        let sheet = unsafe {
            UIActivityViewController::initWithActivityItems_applicationActivities(
                main.alloc(),
                &items,
                None,
            )
        };
        // An iPad ends an app whose popover has no place.
        if let Some(popover) = sheet.popoverPresentationController() {
            popover.setSourceView(Some(view));
            popover.setSourceRect(view.bounds());
            popover.setPermittedArrowDirections(UIPopoverArrowDirection::empty());
        }
        screen.presentViewController_animated_completion(&sheet, true, None);
    }
    ShareSheet::Opened
}

/// Leaves the notch and the home bar to the page's `env(safe-area-inset-*)`. By default UIKit
/// takes them off the page's height as well, which leaves an empty band at the bottom.
///
/// Alone among these it does not block.
pub fn fill_screen(window: &WebviewWindow) -> tauri::Result<()> {
    window.with_webview(|webview| {
        let webview = webview.inner().cast::<AnyObject>();
        // SAFETY: This runs on the main thread with a live WKWebView, which has a scroll view.
        let scroller: Retained<UIScrollView> = unsafe { msg_send![webview, scrollView] };
        scroller
            .setContentInsetAdjustmentBehavior(UIScrollViewContentInsetAdjustmentBehavior::Never);
    })
}
