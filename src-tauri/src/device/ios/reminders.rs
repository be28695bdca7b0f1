//! Reminders, through the notification centre itself. Tauri's plugin reads their times in the wrong
//! zone, and crashes when one from an earlier run is tapped.

use std::{ptr::NonNull, sync::mpsc};

use bisaat_protocol::{HostEvent, Notification, PermissionRequest, REMINDER_LINK};
use block2::{DynBlock, RcBlock};
use objc2::{
    AnyThread, DefinedClass, define_class, msg_send,
    rc::Retained,
    runtime::{Bool, ProtocolObject},
};
use objc2_foundation::{NSDateComponents, NSError, NSObject, NSObjectProtocol, NSString};
use objc2_user_notifications::{
    UNAuthorizationOptions, UNAuthorizationStatus, UNCalendarNotificationTrigger,
    UNMutableNotificationContent, UNNotificationRequest, UNNotificationResponse,
    UNNotificationSettings, UNNotificationSound, UNUserNotificationCenter,
    UNUserNotificationCenterDelegate,
};
use tauri::{AppHandle, Manager, WebviewWindow};

use crate::events::Events;

pub fn may_remind(_: &WebviewWindow, how: PermissionRequest) -> Result<Option<bool>, String> {
    let (centre, (sender, answer)) =
        (UNUserNotificationCenter::currentNotificationCenter(), mpsc::channel());
    match how {
        PermissionRequest::Ask => centre.requestAuthorizationWithOptions_completionHandler(
            UNAuthorizationOptions::Alert | UNAuthorizationOptions::Sound,
            &RcBlock::new(move |granted: Bool, _: *mut NSError| {
                let _ = sender.send(granted.as_bool());
            }),
        ),
        PermissionRequest::Check => centre.getNotificationSettingsWithCompletionHandler(
            &RcBlock::new(move |settings: NonNull<UNNotificationSettings>| {
                // SAFETY: The settings last for the call.
                let status = unsafe { settings.as_ref() }.authorizationStatus();
                // Until the player has been asked, nothing is blocked.
                let _ = sender.send(status != UNAuthorizationStatus::Denied);
            }),
        ),
    }
    answer.recv().map(Some).map_err(|_| "iOS gave no answer".to_owned())
}

pub fn remind(_: &WebviewWindow, notifications: &[Notification]) -> Result<(), String> {
    let centre = UNUserNotificationCenter::currentNotificationCenter();
    centre.removeAllPendingNotificationRequests();
    centre.removeAllDeliveredNotifications();
    for notification in notifications {
        centre.addNotificationRequest_withCompletionHandler(&request(notification), None);
    }
    Ok(())
}

fn request(
    Notification { date, hour, title, text }: &Notification,
) -> Retained<UNNotificationRequest> {
    let content = UNMutableNotificationContent::new();
    content.setTitle(&NSString::from_str(title));
    content.setBody(&NSString::from_str(text));
    content.setSound(Some(&UNNotificationSound::defaultSound()));
    // With no zone the time moves with the phone, and a weekday is the same in every calendar.
    let time = NSDateComponents::new();
    // iOS counts from Sunday, as 1, and we from Monday, as 0.
    time.setWeekday((date.weekday() as isize + 1) % 7 + 1);
    time.setHour(isize::from(*hour));
    time.setMinute(0);
    let trigger =
        UNCalendarNotificationTrigger::triggerWithDateMatchingComponents_repeats(&time, false);
    let name = NSString::from_str(&format!("{date} {hour}"));
    UNNotificationRequest::requestWithIdentifier_content_trigger(&name, &content, Some(&trigger))
}

define_class!(
    // SAFETY: NSObject asks nothing of a subclass, and this one has no `Drop`.
    #[unsafe(super(NSObject))]
    #[ivars = AppHandle]
    struct Listener;

    unsafe impl NSObjectProtocol for Listener {}

    unsafe impl UNUserNotificationCenterDelegate for Listener {
        #[unsafe(method(userNotificationCenter:didReceiveNotificationResponse:withCompletionHandler:))]
        fn tapped(
            &self,
            _: &UNUserNotificationCenter,
            _: &UNNotificationResponse,
            done: &DynBlock<dyn Fn()>,
        ) {
            self.ivars().state::<Events>().deliver(HostEvent::Link(REMINDER_LINK.to_owned()));
            done.call(());
        }
    }
);

/// Call it before the app has launched, or the tap that launched it is lost.
pub fn listen_for_taps(app: &AppHandle) {
    // SAFETY: This is NSObject's own `init`.
    let listener: Retained<Listener> =
        unsafe { msg_send![super(Listener::alloc().set_ivars(app.clone())), init] };
    UNUserNotificationCenter::currentNotificationCenter()
        .setDelegate(Some(ProtocolObject::from_ref(&*listener)));
    // The centre does not keep its delegate alive.
    std::mem::forget(listener);
}
