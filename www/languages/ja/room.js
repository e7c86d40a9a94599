import { number, signed } from "../../ui/i18n.js";

/** @param {number} count */
const seconds = (count) => (count < 60 ? `${count}秒` : `${count / 60}分`);

/** @type {Translation["room"]} */
export const room = {
  entry: "友だちと遊ぶ",
  pitch: "リンクを送るだけで遊べます。登録もインストールもいりません。",
  noServer: [
    "ゲーム付属のサーバーが必要ですが、ここでは応答がありません。ゲームのフォルダーで ",
    " を実行し、表示されたアドレスを開いてください。",
  ],
  barred: (address) =>
    `このサーバーでは、アドレス ${address} からのルームの利用が許可されていません。許可する方法と今使えるアドレスは、サーバーのコンソールに表示されています。`,
  reach: {
    computer:
      "このままでは、リンクはこのコンピューターでしか開けず、友だちは参加できません。同じWi-Fiで共有する方法と、無料でネットに公開する方法は、READMEの「友だちと遊ぶ」にあります。",
    network:
      "リンクを開けるのは、同じWi-Fiにいる友だちだけです。離れた友だちと遊ぶには、READMEの「友だちと遊ぶ」の手順で、無料でネットに公開できます。",
  },
  yourName: "あなたの名前",
  yourFace: "あなたの顔",
  faces: {
    bear: "クマ",
    captain: "船長",
    cat: "ネコ",
    chef: "シェフ",
    frog: "カエル",
    cowgirl: "カウガール",
    panda: "パンダ",
    wizard: "魔法使い",
    rabbit: "ウサギ",
    singer: "歌手",
    lion: "ライオン",
    pilot: "パイロット",
  },
  create: "ルームを作る",
  join: "参加する",
  start: "開始",
  backToRoom: "ルームに戻る",
  stillSeated: "友だちのルームに参加したままです。",
  hostsTable: (name) => `${name}さんとポーカーをしよう`,
  reassurance: "チップは遊び用です。名前はこのルームの中だけで表示、保存されます。",
  youLeft: (tournament) =>
    `ルームを退出しました。もう一度参加すると、${tournament ? "観戦や次のゲームへの参加ができます" : "同じチップで続けられます"}。`,
  youWereRemoved: "このルームから外れました。",
  seatMoved: "席は別の端末に移りました。",
  cutShort: "招待リンクが途中で切れています。もう一度送ってもらってください。",
  reconnecting: "再接続しています…",
  unreachable: "ルームのサーバーから応答がありません。接続を試しています…",

  invite: "友だちを招待",
  invitation: {
    link: "招待リンク",
    qr: "このルームに参加するQRコード",
    use: "リンクを送るか、コードを読み取ってもらいます。次回も同じリンクで集まれます。",
  },
  seatLink: {
    link: "自分専用のリンク",
    qr: "席を移すQRコード",
    use: "別の端末でこれを開くと、席がそちらに移ります。使えるのは1回だけです。手札を見られてしまうので、ほかの人には送らないでください。",
  },

  room: "ルーム",
  players: "プレイヤー",
  roles: { you: "あなた", host: "ホスト", computer: "コンピューター", watching: "観戦中" },
  absences: { gone: "退出", sittingOut: "離席中", offline: "未接続", waiting: "待機中" },
  free: (seats) => `空席 ${seats}`,
  emptySeat: "空席",
  addComputer: "コンピューターを追加",
  manage: (name) => `${name}の席を変える、または外す`,
  swapSeats:
    "新しい席を選んでください。その席の人とは、次のハンドから入れ替わります。キャッシュゲームでは、席を移った人はビッグブラインドを出すか、回ってくるまで待ちます。",
  giveSeat: "座ってもらう席を選んでください。その席の人は、次のハンドから観戦になります。",
  seatNumber: (seat) => `席${seat}`,
  remove: (name) => `${name}を外す`,
  removeWarnings: {
    seat: "参加中のハンドはフォールドになり、席がなくなります。成績は順位表に残ります。",
    tournament:
      "この人はトーナメントを棄権したことになります。ハンドはフォールドになり、残っている中の最下位になります。元には戻せません。",
    nothing: "この人をルームから外します。",
  },
  nowHost: "あなたがホストになりました。",
  waitForFriends: "友だちを待つか、コンピューターを追加してください。",
  offlineLeftOut: "未接続の人には配られません。",
  latecomers: (tournament) =>
    tournament ? "開始後に来た人は観戦になります。" : "開始後でも途中から参加できます。",
  waitForHost: (name) => `${name}さんが開始するのを待っています。`,

  houseRules: "ハウスルール",
  amounts: {
    small_blind: "スモールブラインド",
    big_blind: "ビッグブラインド",
    ante: "アンティ",
    stack: "最初のチップ",
  },
  firstBet: "最初のベット額",
  stackOf: (chips) => `チップ${number(chips)}枚`,
  rebuys: "リバイ",
  rebuysOf: (count) =>
    count === null ? "何回でも" : count === 0 ? "リバイなし" : `リバイ${count}回まで`,
  levels: "1レベル",
  levelOf: (hands) => `1レベル${hands}ハンド`,
  clock: "持ち時間",
  seconds,
  off: "なし",
  turn: (clock) => (clock === null ? "時間制限なし" : `1手${seconds(clock)}`),
  computers: "CPUの強さ",
  rules: {
    mucking:
      "ショーダウンですでに負けている手は、見せずに捨てられます（マック）。見せたければ見せられます。誰にもコールされずに勝ったときも同じです。オールインの人がいるときは、全員の手が公開されます。",
    clock: "時間が切れると、チェック、交換なし、フォールドのどれかになり、戻るまで離席になります。",
    levels: (hands) => `ブラインドは${hands}ハンドごとに上がります。`,
    rebuys: (count) =>
      count === null
        ? "チップは遊び用で、なくなったら補充されます。"
        : count === 0
          ? "チップがなくなったら敗退です。"
          : `チップの買い足し（リバイ）は${count}回までです。その後はチップがなくなったら敗退です。`,
  },

  yourTurn: "● あなたの番",
  waitingFor: (name) => `${name}の番です…`,
  nextDeal: "次のハンドまで",
  waitingForOthers: "準備できました。次のハンドまで",
  status: {
    paused: "ホストがゲームを一時停止しています。",
    withdrawn: "コール額が変わったため、予約は取り消されました。",
    lastHand: "これが最後のハンドです。",
    watching: (tournament) =>
      tournament ? "このトーナメントを観戦しています。" : "満席です。席が空くまで観戦します。",
    knockedOut: "敗退しました。このまま観戦できます。",
    rebuys: (chips, left) =>
      `次のハンドでチップを${number(chips)}補充します。${left === null ? "" : left > 1 ? `リバイの残りは${left - 1}回です。` : "これが最後のリバイです。"}`,
    sittingOut: (tournament) =>
      tournament ? "離席中です。ブラインドは支払います。" : "離席中です。",
    finishing: "このハンドの後で離席します。",
    tooFew: "ほかのプレイヤーを待っています。",
    nextHand: "次のハンドから参加します。",
    posts: (chips) => `ビッグブラインドの${chips}を出して、次のハンドから参加します。`,
    waitsForBlind: "ビッグブラインドの番が来たら参加します。",
  },
  post: (chips) => `${chips}を出して参加`,
  waitForBlind: "ビッグまで待つ",
  checkFold: "チェック/フォールド",
  show: "手を見せる",
  yourDeal: "自分が配るゲーム",
  chooseDeal: "自分が配るゲームを選ぶ",
  aboutChoice: "ディーラーボタンが回ってくるたびに、このゲームになります。",
  youChoose: "あなたがゲームを選びます。次のハンドまで",
  theyChoose: (name) => `${name}がゲームを選びます。次のハンドまで`,
  deal: (game) => `${game}を配る`,
  otherGame: "別のゲーム",
  pause: "一時停止",
  resume: "再開",
  yourSeat: "自分と席",
  chime: "自分の番に音を鳴らす",
  profile: "名前や顔を変える",
  save: "保存",
  moveSeat: "別の端末に移る",
  sitOut: "離席する",
  comeBack: "席に戻る",
  leave: "退出する",
  leaveWarnings: {
    seat: "参加中のハンドはフォールドになり、席を空けます。成績は順位表に残ります。",
    tournament:
      "退出するとトーナメントは棄権になります。ハンドはフォールドになり、残っている中の最下位になります。元には戻せません。",
    nothing: "招待リンクからまた参加できます。",
  },
  end: "ゲームを終える",
  endWarning: "進行中のハンドが終わると、全員に順位表が表示されます。",

  delete: "ルームを削除",
  deleteWarning: "リンクは使えなくなり、全員の成績、ハンド、チャットが消えます。元には戻せません。",

  chat: "チャット",
  closeChat: "チャットを閉じる",
  message: "メッセージ",
  send: "送信",
  reactions: {
    "nice-hand": "お見事",
    wow: "すごい！",
    ouch: "痛い…",
    laugh: "あはは",
    thanks: "ありがとう",
    "good-game": "おつかれさま",
  },

  results: "成績",
  thisGame: "このゲーム",
  season: "今シーズン",
  noSeason: "ホストがゲームを終えると、シーズンの順位表が始まります。",
  aboutSeason:
    "ゲームごとに、自分より下位の人1人につき1点が入ります。収支はキャッシュゲームの合計です。",
  columns: { games: "回数", wins: "優勝", points: "得点" },
  seasonLine: (name, { games, wins, points }, net) =>
    `${name}：${points}点、${games}回中${wins}回優勝、収支${net}`,
  newSeason: "新しいシーズンを始める",
  newSeasonWarning: "シーズンの順位表が最初からになります。過去のゲームの結果は残ります。",
  pastGames: "過去のゲーム",
  saveCsv: "すべての成績を保存（CSV）",
  lostSeat: "席に戻れない人がいるとき",
  aboutRelease:
    "席はブラウザーごとに記録されます。元のブラウザーが使えなくなった人がいたら、名前を解放すると、その名前で参加し直せます。",
  release: "名前を解放する",
  releaseWarning: (name) =>
    `次に「${name}」として参加した人が、その席のチップと成績を引き継ぎます。過去のハンドは見られません。`,
  released: (name) => `${name}さんは、その名前で参加し直せます。`,
  finalStandings: "最終結果",
  player: "プレイヤー",
  boughtIn: "購入",
  chips: "チップ",
  place: "順位",
  total: "合計",
  winners: (names) => `${names.join("と")}の勝ち`,
  level: "引き分け",
  again: "もう一度遊ぶ",
  hostCanRestart: (name) => `${name}さんが次のゲームを始められます。`,
  history: "これまでのハンド",
  earlierGame: "その前のゲーム",
  noHands: "ここで終えたハンドはまだありません。",
  aboutHands:
    "ハンドを選ぶと、コーチと振り返れます。コーチが知っているのは、あなたが見たカードだけです。",
  gain: (chips) => `チップ ${signed(chips)}`,
  fetching: "ハンドを取得しています…",
  onlyKept: "ルームから応答がないため、このブラウザーに残っているハンドだけを表示しています。",
  more: "さらに表示",
  saveAll: "すべて保存（PHHS）",

  outOfQuota: (time) =>
    `このサイトはCloudflareの今日の無料枠を使い切りました。ルームは${time}に再開します。記録は失われていません。`,
  refusals: {
    "bad-chat": "メッセージは1〜200文字で入力してください。",
    "bad-clock": "持ち時間は30秒から10分までです。",
    "bad-name": "名前は1〜24文字で入力してください。",
    "bad-pass":
      "この専用リンクは使用済みか、新しいものに置き換わっています。席のある端末で作り直してください。",
    "bad-rules":
      "スモールブラインドはビッグブラインド以下、ビッグブラインドは最初のチップ以下にしてください。ブラインドとアンティは100,000までです。",
    damaged: "サーバーがこのルームの記録を読めません。ほかのルームは使えます。",
    deleted: "ホストがこのルームを削除しました。",
    "engine-failed": "ゲームの不具合で先に進めませんでした。記録は失われていません。",
    "game-under-way": "このゲームが終わるまではできません。",
    "illegal-move": "そのアクションはルール上できません。",
    lost: "サーバーから応答がありません。接続を確かめて、もう一度お試しください。",
    malformed: "サーバーがこのページの要求を読めませんでした。再読み込みしてください。",
    "name-reserved": "その名前はゲーム内で使われています。別の名前にしてください。",
    "name-taken":
      "このルームに似た名前の人がいます。ご本人なら、元の端末から席を移すか、ホストに名前の解放を頼んでください。",
    "no-game": "進行中のゲームはありません。",
    "no-member": "その人はもうルームにいません。",
    "no-room":
      "このルームはありません。誰もいないルームは、未プレイなら1時間、プレイ済みなら1年で削除されます。",
    "no-seat": "そのための席がありません。",
    "not-host": "ホストだけができる操作です。",
    "not-joined": "先にルームに参加してください。",
    "not-owner": "このルームを作った人だけができる操作です。",
    "not-saved":
      "サーバーがルームを保存できないため、ゲームを止めています。記録は失われていません。",
    "not-your-turn": "あなたの番ではありません。",
    "other-version":
      "サーバーのゲームは別のバージョンです。すべてのタブを閉じて、リンクを開き直してください。",
    paused: "ホストがゲームを一時停止しています。",
    "room-exists": "このルームはすでにあります。",
    "room-full": "このルームは定員に達しています。",
    "seats-fixed": "始まったトーナメントには参加できません。",
    "server-full": "サーバーのルーム数が上限に達しています。後でもう一度お試しください。",
    stale: "テーブルはすでに先に進んでいます。",
    "still-online": "その人は接続中なので、名前は使用中です。",
    "too-fast": "操作が速すぎます。もう一度お試しください。",
    "too-few": "接続中のプレイヤーが2人必要です。",
    "too-long": "長すぎて送れません。",
    "too-many-connections":
      "お使いのネットワークで開いているゲームのページが多すぎます。いくつか閉じると、自動でつなぎ直します。",
    "too-many-rooms":
      "お使いのネットワークから、この1時間に作られたルームが多すぎます。作成済みのルームを使うか、後でお試しください。",
  },
};
