//! The commands of `bisaat_protocol::commands`. All but the network's hand their work to a blocking
//! thread, since the disk, the engine and the phones' plugins all block.

use bisaat_protocol::{
    Environment, HostEvent, Origins,
    commands::{
        Acknowledge, AwaitResponse, Cancel, CloseConnection, CloseFile, Command, CopyText, Feel,
        KeepAwake, Keys, Load, MayRemind, Nearby, NextSocketEvent, OpenFile, OpenLink, OpenSocket,
        ReadDownload, ReadEnvironment, ReadFile, Remind, Remove, Save, SaveFile, SendFile,
        SendMessage, SetAside, Share, ShowScheme, StartDownload, StartRequest, Think, WriteFile,
    },
};
use tauri::{
    AppHandle, Manager, WebviewWindow,
    ipc::{Channel, Invoke},
};
use tauri_plugin_clipboard_manager::ClipboardExt;

use crate::{
    device,
    events::Events,
    files::{self, HeldFiles},
    network::{self, Network},
    searches::Searches,
    store,
};

pub fn handler() -> impl Fn(Invoke) -> bool {
    tauri::generate_handler![
        think,
        cancel,
        load,
        save,
        set_aside,
        remove,
        keys,
        environment,
        feel,
        keep_awake,
        copy,
        share,
        show_scheme,
        may_remind,
        remind,
        open_file,
        read_file,
        write_file,
        save_file,
        close_file,
        send_file,
        listen,
        start_request,
        await_response,
        start_download,
        read_download,
        open_socket,
        next_socket_event,
        send_message,
        close_connection,
        nearby,
        open_link,
        acknowledge,
    ]
}

/// A command's reply as JSON, or why there is none.
type Reply = Result<String, String>;

async fn serve<C: Command>(
    call: String,
    work: impl FnOnce(C) -> Result<C::Reply, String> + Send + 'static,
) -> Reply {
    blocking(move || reply::<C>(&work(parse(&call)?)?)).await
}

fn parse<C: Command>(call: &str) -> Result<C, String> {
    serde_json::from_str(call).map_err(|error| format!("a bad call to {}: {error}", C::NAME))
}

fn reply<C: Command>(value: &C::Reply) -> Reply {
    serde_json::to_string(value).map_err(|error| error.to_string())
}

async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, String> + Send + 'static,
) -> Result<T, String> {
    tauri::async_runtime::spawn_blocking(work).await.map_err(|error| error.to_string())?
}

#[tauri::command]
async fn think(app: AppHandle, call: String) -> Reply {
    serve(call, move |Think(request)| {
        Ok(app
            .state::<Searches>()
            .run(request.id, |search| bisaat_engine::answer(&request.question, search)))
    })
    .await
}

#[tauri::command]
async fn cancel(app: AppHandle, call: String) -> Reply {
    serve(call, move |Cancel(id)| {
        app.state::<Searches>().cancel(id);
        Ok(())
    })
    .await
}

#[tauri::command]
async fn load(app: AppHandle, call: String) -> Reply {
    serve(call, move |Load(keys)| {
        store::with(&app, |folder| keys.iter().map(|key| folder.load(key)).collect())
    })
    .await
}

#[tauri::command]
async fn save(app: AppHandle, call: String) -> Reply {
    serve(call, move |Save(records)| {
        store::with(&app, |folder| {
            folder.save(&records, |path, record| store::write_with_plugin(&app, path, record))
        })
    })
    .await
}

#[tauri::command]
async fn set_aside(app: AppHandle, call: String) -> Reply {
    serve(call, move |SetAside(key, which)| {
        store::with(&app, |folder| folder.set_aside(&key, which))
    })
    .await
}

#[tauri::command]
async fn remove(app: AppHandle, call: String) -> Reply {
    serve(call, move |Remove(key)| store::with(&app, |folder| folder.remove(&key))).await
}

#[tauri::command]
async fn keys(app: AppHandle, call: String) -> Reply {
    serve(call, move |Keys()| store::with(&app, store::Folder::keys)).await
}

#[tauri::command]
async fn environment(call: String) -> Reply {
    let variable = |name| std::env::var_os(name).map(|it| it.to_string_lossy().into_owned());
    let origins = Origins {
        lichess: variable("BISAAT_LICHESS_URL").unwrap_or(Origins::LICHESS.to_owned()),
        chess_com: variable("BISAAT_CHESS_COM_URL").unwrap_or(Origins::CHESS_COM.to_owned()),
    };
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let environment = Environment { relays: variable("BISAAT_RELAYS"), origins, cores };
    serve(call, move |ReadEnvironment()| Ok(environment)).await
}

#[tauri::command]
async fn feel(window: WebviewWindow, call: String) -> Reply {
    serve(call, move |Feel(haptic)| device::feel(&window, haptic)).await
}

#[tauri::command]
async fn keep_awake(window: WebviewWindow, call: String) -> Reply {
    serve(call, move |KeepAwake(awake)| device::keep_awake(&window, awake)).await
}

#[tauri::command]
async fn copy(app: AppHandle, call: String) -> Reply {
    serve(call, move |CopyText(text)| {
        Ok(app.clipboard().write_text(text).map_err(|error| error.to_string()))
    })
    .await
}

#[tauri::command]
async fn share(window: WebviewWindow, call: String) -> Reply {
    serve(call, move |Share(text)| device::share(&window, text)).await
}

#[tauri::command]
async fn show_scheme(window: WebviewWindow, call: String) -> Reply {
    serve(call, move |ShowScheme(scheme)| device::show_scheme(&window, scheme)).await
}

#[tauri::command]
async fn may_remind(window: WebviewWindow, call: String) -> Reply {
    serve(call, move |MayRemind(how)| device::may_remind(&window, how)).await
}

#[tauri::command]
async fn remind(window: WebviewWindow, call: String) -> Reply {
    serve(call, move |Remind(notifications)| device::remind(&window, &notifications)).await
}

#[tauri::command]
async fn open_file(window: WebviewWindow, call: String) -> Reply {
    serve(call, move |OpenFile(max_bytes)| {
        let text = files::open(&window, max_bytes).map_err(|error| error.to_string())?;
        Ok(text.map(|text| window.state::<HeldFiles>().open(text)))
    })
    .await
}

#[tauri::command]
async fn read_file(app: AppHandle, call: String) -> Reply {
    serve(call, move |ReadFile(id, offset)| app.state::<HeldFiles>().read(id, offset)).await
}

#[tauri::command]
async fn write_file(app: AppHandle, call: String) -> Reply {
    serve(call, move |WriteFile(id, text)| {
        app.state::<HeldFiles>().append(id, &text);
        Ok(())
    })
    .await
}

#[tauri::command]
async fn save_file(window: WebviewWindow, call: String) -> Reply {
    serve(call, move |SaveFile(name, id)| {
        let text = window.state::<HeldFiles>().close(id);
        files::save(&window, &name, text.as_bytes()).map_err(|error| error.to_string())
    })
    .await
}

#[tauri::command]
async fn close_file(app: AppHandle, call: String) -> Reply {
    serve(call, move |CloseFile(id)| {
        app.state::<HeldFiles>().close(id);
        Ok(())
    })
    .await
}

#[tauri::command]
async fn send_file(window: WebviewWindow, call: String) -> Reply {
    serve(call, move |SendFile(file)| files::send(&window, &file).map_err(|it| it.to_string()))
        .await
}

#[tauri::command]
async fn listen(app: AppHandle, call: Channel<HostEvent>) -> Result<(), String> {
    // Each page listens once, before it uses the network or a file.
    app.state::<Network>().close_all();
    app.state::<HeldFiles>().close_those_in_use();
    blocking(move || {
        app.state::<Events>().listen(move |event| drop(call.send(event)));
        Ok(())
    })
    .await
}

async fn ask_for_local_network(window: &WebviewWindow) -> Result<(), String> {
    let window = window.clone();
    blocking(move || device::ask_for_local_network(&window)).await
}

async fn ask_permission_for(window: &WebviewWindow, url: &str) -> Result<(), String> {
    if network::is_on_local_network(url) { ask_for_local_network(window).await } else { Ok(()) }
}

#[tauri::command]
async fn start_request(window: WebviewWindow, call: String) -> Reply {
    let StartRequest(id, request) = parse(&call)?;
    ask_permission_for(&window, &request.url).await?;
    window.state::<Network>().start_request(id, request);
    reply::<StartRequest>(&())
}

#[tauri::command]
async fn await_response(app: AppHandle, call: String) -> Reply {
    let AwaitResponse(id) = parse(&call)?;
    reply::<AwaitResponse>(&app.state::<Network>().response(id).await)
}

#[tauri::command]
async fn start_download(app: AppHandle, call: String) -> Reply {
    let StartDownload(id, request) = parse(&call)?;
    app.state::<Network>().start_download(id, request);
    reply::<StartDownload>(&())
}

#[tauri::command]
async fn read_download(app: AppHandle, call: String) -> Reply {
    let ReadDownload(id) = parse(&call)?;
    reply::<ReadDownload>(&app.state::<Network>().next_part(id).await)
}

#[tauri::command]
async fn open_socket(window: WebviewWindow, call: String) -> Reply {
    let OpenSocket(id, url) = parse(&call)?;
    ask_permission_for(&window, &url).await?;
    window.state::<Network>().open_socket(id, url);
    reply::<OpenSocket>(&())
}

#[tauri::command]
async fn next_socket_event(app: AppHandle, call: String) -> Reply {
    let NextSocketEvent(id) = parse(&call)?;
    reply::<NextSocketEvent>(&app.state::<Network>().next_event(id).await)
}

#[tauri::command]
async fn send_message(app: AppHandle, call: String) -> Reply {
    let SendMessage(id, text) = parse(&call)?;
    app.state::<Network>().send(id, text);
    reply::<SendMessage>(&())
}

#[tauri::command]
async fn close_connection(app: AppHandle, call: String) -> Reply {
    let CloseConnection(id) = parse(&call)?;
    app.state::<Network>().close(id);
    reply::<CloseConnection>(&())
}

#[tauri::command]
async fn nearby(window: WebviewWindow, call: String) -> Reply {
    let Nearby(order) = parse(&call)?;
    ask_for_local_network(&window).await?;
    reply::<Nearby>(&crate::nearby::apply(window.app_handle(), order).await)
}

#[tauri::command]
async fn open_link(window: WebviewWindow, call: String) -> Reply {
    serve(call, move |OpenLink(link)| {
        Ok(match tauri::Url::parse(&link) {
            // Any other scheme could start a program.
            Ok(url) if url.scheme() == "https" => device::open_link(&window, url.into()),
            _ => Err("only an https address can be opened".to_owned()),
        })
    })
    .await
}

#[tauri::command]
async fn acknowledge(app: AppHandle, call: String) -> Reply {
    serve(call, move |Acknowledge()| {
        app.state::<Events>().acknowledge();
        Ok(())
    })
    .await
}
