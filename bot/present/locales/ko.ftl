# The Korean interface, translated from en.ftl by a model. No particle (은/는, 이/가, 을/를) follows
# an inserted word, since its form would depend on that word.

## Shared pieces

points = { $points }점
found = { $count }개 찾음
and-more = 외 { $count }명
streak = 🔥 오늘의 퍼즐 { $days }일 연속
no-definitions = { $language } 사전에는 뜻풀이가 없어요.
part-of-speech = { $part ->
        [noun] 명사
        [verb] 동사
        [adjective] 형용사
        [adverb] 부사
       *[other] { $part }
    }
period = { $period ->
        [today] 오늘
        [week] 이번 주
       *[all] 전체 기간
    }
placeholder = 잠시만요…

## Buttons and the form

button-guess = 단어 입력
button-hint = 힌트
button-end = 끝내기
button-recap = 결과
button-again = 한 판 더
button-daily-guess = 단어 입력
button-daily-play = 진행 상황
button-daily-progress = 진행 상황
button-daily-join = 나도 하기
button-daily-share = 공유
button-daily-answers = 정답
button-forget = 삭제
form-title = 단어 입력
form-label = 찾은 단어
form-placeholder = 공백, 쉼표, 줄바꿈으로 구분해서 { $limit }개까지

## The board

board-title = { $mode ->
        [secret] 비밀 라운드
        [tabletop] 테이블톱 라운드
       *[open] 공개 라운드
    }
board-rules = { $rules ->
        [reuse] 가로, 세로, 대각선으로 맞닿은 타일을 이어 { $shortest }글자 이상인 단어를 만들되, 지나온 타일은 다시 써도 되지만 연달아 쓸 수는 없어요.
        [orthogonal] 상하좌우로 맞닿은 타일을 한 번씩만 써서 { $shortest }글자 이상인 단어를 만드세요.
        [orthogonal-reuse] 상하좌우로 맞닿은 타일을 이어 { $shortest }글자 이상인 단어를 만들되, 지나온 타일은 다시 써도 되지만 연달아 쓸 수는 없어요.
       *[classic] 가로, 세로, 대각선으로 맞닿은 타일을 한 번씩만 써서 { $shortest }글자 이상인 단어를 만드세요.
    }
board-progress = **단어 { $total }개** 중 { $found }개 찾음
board-total = **단어 { $total }개** 중 몇 개나 찾을 수 있을까요?
board-empty = { $language } **단어 0개**인 판이지만, 글자가 이어지는지는 확인할 수 있어요. 다른 언어로 하려면 language를 골라 주세요
board-unlisted = 단어를 모두 세기에는 너무 오래 걸리는 판이지만, 점수는 똑같이 받아요
board-ends = <t:{ $at }:R> 종료
board-over = 라운드가 끝났어요
board-points-each = 🏆 { $players }
board-words-each = ✏️ 지금까지 찾은 개수: { $players }
board-latest = 방금 나온 단어: { $words }
board-sealed = 아직 진행 중인 퍼즐의 정답이 드러나는 판이라, 입력은 본인만 보고 정답은 나중에 공개해요
board-cannot-post = ⚠️ 이 채널에 글을 올릴 권한이 없어요. 시간이 다 됐는데 결과가 안 나오면 끝내기 버튼을 눌러 주세요.
mode = { $mode ->
        [secret] 단어 입력 버튼이나 /guess 명령을 쓰세요. 입력은 본인만 보고, 찾은 사람 모두 점수를 받아요
        [tabletop] 단어 입력 버튼이나 /guess 명령을 쓰세요. 입력은 본인만 보고, 겹친 단어는 무효예요
       *[open] 단어 입력 버튼이나 /guess 명령을 쓰세요. 먼저 찾은 사람이 점수를 받아요
    }
difficulty = { $level ->
        [easy] 쉬움
        [hard] 어려움
       *[normal] 보통
    }
unranked = 직접 만든 판이라 순위표에는 오르지 않아요
grid-in-file = { $rows }×{ $columns } 판은 grid.txt 파일에 있어요.
grid-too-long = { $rows }×{ $columns } 판은 메시지에 담기에 너무 길고, 여기서는 파일을 첨부할 권한도 없어요.
alt-board = { $rows }행 { $columns }열 글자판. 윗줄부터: { $tiles }
alt-path = { $word } 경로(행, 열): { $cells }.

## Guesses

tally = { points } · 단어 { $total }개 중 { $found }개 찾음
tally-unlisted = { points } · { $found }개 찾음
tally-daily = { points } · 기본 단어 { $total }개 중 { $found }개 찾음
note-hinted = (힌트 사용)
note-bonus = (보너스)
note-found-for-nothing = 찾았지만 힌트를 봐서 점수는 없어요
note-found-by = { $name } 님이 먼저 찾았어요
note-repeat = 이미 찾은 단어예요
note-late = 맞는 단어지만 라운드가 끝났어요
note-too-short = 이어지지만 { $shortest }글자 이상이어야 해요
note-not-a-word = 이어지지만 사전에 없어요
note-denied = 이어지지만 이 서버에서는 인정하지 않아요
note-blocked = 이 게임에서 받지 않는 단어예요
note-undecided = 탐색 시간이 모자라 판단하지 못했어요
miss-absent = 판에 { $letter } 글자가 없어요
miss-split-tile = { $letter } 타일은 통째로 써야 해요
miss-needs-reuse = 같은 { $letter } 타일을 두 번 써야 해요
miss-needs-diagonal = 대각선으로 가야 해요
miss-not-touching = 그 { $last } 옆에 { $letter } 타일이 없어요
miss-taken = 그 { $last } 옆에 안 쓴 { $letter } 타일이 없어요
miss-allowed-by = { $why } (rules: { $rules } 규칙에서는 가능)
miss-after = { $prefix }까지 이어지지만, { $why }

## Counts, hints and definitions

# The count comes first, as in English: scripts read the first number.
count-exact = { $paths }가지 경로로 { $word } 완성
count-at-least = 최소 { count-exact }
count-about = { $head }, 전체는 약 { $estimate }가지
count-unfinished = 탐색 시간이 모자라 경로를 끝까지 세지 못했어요.
count-path = 경로 하나(행, 열): { $cells }
hint-start = { $length }글자, 시작 타일은 { $tile }
hint-cell = { $start } ({ $row }행 { $column }열)
hint-worth = { $points ->
        [0] 힌트를 봐서 점수는 없지만, 찾은 단어로는 쳐 드려요.
       *[other] 힌트를 봐서 이 단어는 { points }이에요.
    }
hint-length = { $length }글자: { $count }개
hint-left = 남은 단어 — { $counts }
hint-none = 남은 기본 단어가 없어요. 나머지 단어에는 힌트가 없어요.
hint-all-found = 남은 단어가 없어요.
define-none = **{ $word }**: 사전에 있는 단어지만 뜻풀이가 없어요.
define-not-a-word = **{ $word }**: 사전에 없는 단어예요.
define-does-not-score = 게임 사전에는 없는 단어라 점수를 받지 못해요.
define-blocked = 이 게임에서 받지 않는 단어라 뜻풀이도 없어요.

## The recap

recap-title = 라운드 종료
recap-totals = **단어 { $total }개**: { $found }개 찾음, { $missed }개 놓침
recap-unlisted = { $found }개 찾음 (단어가 너무 많아 모두 셀 수 없는 판)
recap-best = 최고 단어 { $word }
recap-cancelled = 겹쳐서 무효가 된 단어({ $count }개): { $words }
recap-missed = 아깝게 놓친 단어
recap-no-file = -# 여기서는 파일 첨부 권한이 없어서 전체 목록을 보낼 수 없어요.
recap-drawn = 그림에 표시한 단어: { $word }
recap-sealed = 아직 진행 중인 퍼즐의 정답이 드러나는 판이라 <t:{ $at }:f>까지 단어를 숨겨 둘게요. 그 뒤에 판에 있는 결과 버튼을 눌러 주세요.
recap-expired = 놓친 단어 목록은 30일이 지나 삭제됐어요.
recap-replay = 어디서든 이 판 다시 하기: { $command }
recap-replay-file = grid.txt 파일을 첨부해서 어디서든 이 판 다시 하기: { $command }
list-ranking = 순위 ({ $count }명)
list-found = 찾은 단어 ({ $count }개)
list-missed = 놓친 단어 ({ $count }개)
list-cancelled = 무효

## The daily puzzle

daily-title = 오늘의 퍼즐 · { $day }
daily-target = 판에 **단어 { $total }개**가 숨어 있어요. 기본 단어 { $common }개가 목표이고, 나머지는 보너스예요.
daily-bonus = 보너스 { $count }개
daily-common = 기본 단어 { $count }개
daily-own-words = 내가 찾은 단어: { $words }
daily-ranking = 이날의 순위
daily-ends = 단어 입력 버튼으로 참여하세요. 찾은 단어는 본인만 봐요 · 다음 퍼즐은 <t:{ $at }:R>
daily-over = 이 퍼즐은 <t:{ $at }:R>에 끝났어요. 오늘의 퍼즐은 /boggle daily 명령으로 열어요
daily-invitation = 단어 입력 버튼으로 편할 때 참여하세요. 찾은 단어는 본인만 봐요
daily-shared = **오늘의 퍼즐 · { $day }** · { $name }
daily-answers-title = 정답 · { $day }
daily-missed = 놓친 기본 단어: { $words }

## Standings

leaderboard-title = 순위표 · { $period }
leaderboard-empty = 아직 점수를 낸 사람이 없어요. /boggle new 또는 /boggle daily 명령으로 시작해 보세요.
leaderboard-note = 이 서버의 무작위 판과 오늘의 퍼즐만 집계해요. 직접 만든 판은 빠져요.
stats-title = 기록 · { $name }
stats-empty = { $name } 님은 아직 이 서버의 무작위 판에서 낸 점수가 없어요. /boggle new 또는 /boggle daily 명령으로 시작해 보세요.
stats-place = 서버 순위: { $place }위
stats-best = 최고 단어: **{ $word }** ({ points })
chart-title = 최근 { $days }일 점수
chart-day = { $month }/{ $day }

## Settings and privacy

settings-title = 이 서버의 설정:
settings-saved = 저장했어요. 새 라운드부터 이 설정을 써요:
settings-allowed = 허용한 단어({ $count }개): { $words }
settings-denied = 금지한 단어({ $count }개): { $words }
setting-usual = 기본값
setting-on = 켜짐
setting-off = 꺼짐
word-allowed = **{ $word }**: 다음 라운드부터 { $language } 판에서 점수를 받아요.
word-allowed-but-short = **{ $word }**: 다음 라운드부터 { $language } 판에서 허용하지만, 여기서는 { $shortest }글자 이상이어야 점수를 받아요. `min_length` 설정으로 바꿀 수 있어요.
word-denied = **{ $word }**: 다음 라운드부터 { $language } 판에서 점수를 받지 못해요.
forget-question = 모든 서버에 저장된 내 이름, 단어, 점수, 연속 기록, 오늘의 퍼즐 기록을 전부 삭제해요. 되돌릴 수 없어요. Discord에 이미 올라간 메시지는 그대로 남아요.
forget-done = 삭제했어요. 이제 저장된 내 정보는 없어요.

## Refusals and faults

refusal-no-board = 여기에는 아직 판이 없어요. `/boggle new` 명령으로 시작해 보세요.
refusal-no-board-to-count = 여기에는 아직 판이 없어요. `/boggle new` 명령으로 시작하거나, 이 명령에 `grid` 옵션을 넣어 주세요.
refusal-grid-and-file = `grid` 옵션과 `file` 옵션 중 하나만 넣어 주세요.
refusal-size-with-grid = `size` 옵션은 무작위 판에 쓰는 것이고, 이 판은 { $rows }×{ $columns } 크기예요. 둘 중 하나를 빼 주세요.
refusal-file-unreadable = Discord에서 그 파일을 받지 못했어요. 다시 첨부해 주세요.
refusal-round-protected = 한창 점수가 나고 있는 라운드예요. 시작한 사람이나 관리자는 지금 끝낼 수 있고, 그때까지 아무도 점수를 내지 않으면 <t:{ $at }:R>에는 누구나 끝낼 수 있어요.
refusal-already-playing = 여기서는 벌써 새 라운드가 시작됐어요. `/boggle show` 명령으로 판을 볼 수 있어요.
refusal-round-over = 이미 끝난 라운드예요. `/boggle end` 명령으로 결과를 보거나 `/boggle new` 명령으로 새로 시작하세요.
refusal-hint-sealed = 아직 진행 중인 퍼즐의 정답이 드러나는 판이라 <t:{ $at }:f>까지는 힌트가 없어요.
refusal-hint-unlisted = 단어가 너무 많아 모두 셀 수 없는 판이라 힌트가 없어요. 더 작은 판에서는 힌트를 볼 수 있어요.
refusal-answers-sealed = 정답은 전 세계에서 이 날짜가 끝나는 <t:{ $at }:R>에 공개돼요.
refusal-cannot-deal = 그 조건으로는 좋은 판을 찾지 못했어요. 크기, 규칙, 난이도를 바꿔 보세요.
refusal-unknown-language = 설치되지 않은 언어예요. 다음 중에서 골라 주세요: { $known }
refusal-unknown-timezone = 모르는 시간대예요. Seoul처럼 도시 이름을 영어로 입력하고 목록에서 골라 주세요. 바뀐 것은 없어요.
refusal-clock-too-short = 제한 시간은 { $shortest }초 이상이어야 해요. 0을 넣으면 모드별 기본 시간을 써요. 바뀐 것은 없어요.
refusal-set-and-reset = `{ $name }` 항목을 설정하면서 동시에 초기화할 수는 없어요. 하나만 골라 주세요. 바뀐 것은 없어요.
refusal-cannot-write = <#{ $channel }> 채널에 글을 쓸 수 없어요. 그 채널에서 채널 보기와 메시지 보내기 권한을 주거나 다른 채널을 골라 주세요. 바뀐 것은 없어요.
refusal-chat-unavailable = 채팅으로 맞히기는 이 봇 전체에서 꺼져 있어요. 봇 운영자가 `BOGGLE_CHAT_GUESSES=true` 설정과 Message Content 인텐트로 켤 수 있어요. 바뀐 것은 없어요.
refusal-cannot-react = 채팅에서 맞힌 단어를 표시하려면 반응 추가하기와 메시지 기록 보기 권한이 필요해요. 권한을 준 뒤 다시 해 주세요. 바뀐 것은 없어요.
refusal-needs-manage-server = 서버 관리하기 권한이 필요해요. 권한이 있는 분께 부탁해 보세요.
refusal-one-word = 단어는 한 번에 하나만 넣어 주세요.
refusal-word-blocked = 혐오 표현이라 어느 서버에서도 점수를 받을 수 없어요.
refusal-house-word-length = 서버에서 따로 정하는 단어는 { $shortest }글자 이상, { $longest }글자 이하여야 해요.
refusal-house-list-full = 서버에서 허용하거나 금지할 수 있는 단어는 언어마다 { $limit }개까지예요. 먼저 반대 명령으로 하나를 취소해 주세요.
refusal-not-your-button = 다른 사람의 버튼이에요. 내 정보를 지우려면 `/boggle forget` 명령을 쓰세요.
refusal-unknown-button = 이제는 쓰지 않는 버튼이나 명령이에요. `/boggle help` 명령으로 할 수 있는 일을 확인해 보세요.
refusal-busy-player = 앞서 보낸 요청을 아직 처리하고 있어요. 답을 받은 뒤에 다시 해 주세요.
refusal-busy-server = 이 서버에서 오래 걸리는 작업이 많이 돌고 있어요. 몇 초 뒤에 다시 해 주세요.
refusal-busy-bot = 지금은 오래 걸리는 작업이 너무 많아요. 몇 초 뒤에 다시 해 주세요.
refusal-restarting = 다시 시작하는 중이에요. 라운드는 그대로 있으니 몇 초 뒤에 다시 해 주세요.
fault = 제 쪽에서 문제가 생겼어요. 다시 해 보고, 계속 안 되면 봇 운영자에게 이 참조 번호를 알려 주세요: `{ $reference }`
fault-database = 데이터베이스에 연결하지 못해서 저장되지 않았을 수 있어요. 잠시 뒤에 다시 해 주세요. 봇 운영자에게 알릴 참조 번호: `{ $reference }`

## Unreadable grids, words and files: one message for each cause in core/errors.py

input-empty-grid = 판이 비어 있어요. TEAR/GMSX/QOIN처럼 한 줄씩 입력해 주세요.
input-all-blocked = 모든 칸이 막혀 있어요. 글자를 하나 이상 넣어 주세요.
input-ragged-row = 줄마다 길이가 달라요. { $row }행에는 타일이 { $expected }개 있어야 하는데 { $tiles }개 있어요. 막힌 칸은 # 기호로, 여러 글자 타일은 [QU]처럼 써서 길이를 맞춰 주세요.
input-not-square = 타일 { $tiles }개로는 정사각형이 되지 않아요. 줄 사이에 / 기호를 넣어 주세요. 한 줄짜리 판이면 맨 끝에 넣어요.
input-grid-character = { $row }행에 글자가 아닌 문자가 있어요: { $character }. 글자만 쓰고, 막힌 칸은 # 기호로 표시해 주세요.
input-open-bracket = { $row }행의 { $character } 괄호에 짝이 없어요. [QU]I/TE처럼 짝을 맞춰 주세요.
input-empty-cell = { $row }행 { $column }열 칸이 비어 있어요. 글자를 넣거나 # 기호로 막아 주세요.
input-long-tile = { $row }행에 { $limit }글자가 넘는 타일이 있어요. 여러 타일로 나눠 주세요.
input-unclear-row = { $row }행을 읽는 방법이 여러 가지예요. [QU]I/TE처럼 줄 사이에는 / 기호를 넣고, 여러 글자 타일은 대괄호로 묶어 주세요.
input-unclear-title = 판 위나 아래에 있는 줄이 판의 일부인지 설명인지 알 수 없어요. 그 줄을 지우거나 모든 줄 사이에 / 기호를 넣어 주세요.
input-several-grids = 판이 여러 개 들어 있는 것 같아요. 한 번에 하나만 넣어 주세요.
input-wrong-size = 적힌 크기({ $stated_rows }×{ $stated_columns })와 실제 판의 크기({ $rows }×{ $columns })가 달라요. 둘 중 하나를 고쳐 주세요.
input-grid-too-large = 판이 최대 크기({ $limit }×{ $limit })를 넘어요. 더 작은 판을 써 주세요.
input-empty-word = 단어가 비어 있어요. 한 글자 이상 입력해 주세요.
input-word-character = 단어에 글자가 아닌 문자가 있어요: { $character }. 글자만 써 주세요.
input-word-too-long = 단어는 { $limit }글자까지만 돼요. 더 짧은 단어를 넣어 주세요.
input-too-many-words = 한 번에 { $limit }개까지만 되는데 { $count }개를 넣었어요. 나눠서 보내 주세요.
input-file-too-large = 입력이 최대 크기인 1 MiB를 넘어요. 더 작은 파일을 써 주세요.
input-not-text = 텍스트 파일이 아니에요. 그림이나 스프레드시트, 문서 파일일 수 있어요. 글자를 .txt 또는 .csv 파일로 저장해 주세요.
input-unknown-encoding = 파일의 인코딩을 알 수 없거나 파일이 손상됐어요. UTF-8로 저장해 주세요.
input-judge-format = 입력이 세 가지 형식 중 어디에도 맞지 않아요. 첫 줄을 "행 열", "행 열 길이", 또는 board = [["A","B"]], word = "AB" 꼴로 써 주세요.
input-judge-word-count = { $row }행 뒤에 단어 개수가 없어요. 다음 줄에 적어 주세요.
input-judge-words = 판 뒤에 단어가 { $expected }개 있어야 하는데 { $count }개 있어요. 개수를 맞춰 주세요.
input-judge-length = 단어는 { $count }글자인데 첫 줄에는 { $expected }글자라고 적혀 있어요. 둘 중 하나를 고쳐 주세요.

## Help

help =
    ### 게임 방법
    맞닿은 타일을 이어 단어를 만드세요. QU 타일은 통째로 쓰고, # 칸은 막혀 있어요.
    {"**"}YES** 판정은 그 단어를 판에서 이을 수 있다는 뜻이에요. 사전에도 있으면 점수를 받아요. 한국어 판은 2글자 1점, 3글자 3점, 4글자 6점, 5글자 이상 11점이에요. 영어 판은 4글자까지 1점, 5글자 2점, 6글자 3점, 7글자 5점, 8글자 이상 11점이에요.
    - `/boggle new` 새 판을 만들어요. 한글 판은 `language:ko`, 직접 만든 판은 `grid`(TEAR/GMSX/QOIN) 또는 `file` 옵션을 쓰세요
    - `/guess` 단어를 25개까지 확인해요. 단어 입력 버튼으로는 더 많이 넣을 수 있어요
    - `/boggle hint` 쓸 때마다 더 알려 주고, 그 단어의 점수는 절반이 돼요
    - `/boggle show` 판을 다시 보여 줘요. `/boggle end` 라운드를 끝내고 결과를 보여 줘요
    - `/count` 단어의 경로를 세고 하나를 그려 줘요. `/boggle define` 단어의 뜻을 알려 줘요
    - `/boggle daily` 모두가 같은 판으로 푸는 오늘의 퍼즐이에요
    - `/boggle leaderboard`, `/boggle stats` 순위와 기록을 보여 줘요. `/boggle forget` 내 정보를 삭제해요
    - `/boggle-admin` 이 서버의 설정과 단어 목록을 관리해요
    {"**"}규칙:** `classic` 규칙은 대각선을 허용하고 타일을 한 번씩만 써요. `orthogonal` 규칙은 대각선을 금지해요. `reuse`, `orthogonal-reuse` 규칙에서는 지나온 타일을 다시 쓸 수 있어요.
    {"**"}모드:** `open` 모드는 먼저 찾은 사람이 점수를 받아요. `secret` 모드는 입력을 본인만 보고, 찾은 사람 모두 점수를 받아요. `tabletop` 모드는 `secret` 모드와 같지만 겹친 단어는 무효예요.

## Descriptions of commands and options, at most 100 characters each

command-boggle = 글자판에서 단어 찾기 게임을 해요
command-new = 무작위 판이나 직접 만든 판으로 새 라운드를 시작해요
command-show = 이 채널의 판을 다시 보여 줘요
command-hint = 힌트를 받아요. 힌트를 본 단어는 점수가 줄어요
command-end = 라운드를 끝내고 결과를 보여 줘요
command-help = 게임 방법을 알려 줘요
command-define = 단어의 뜻을 찾아봐요
command-daily = 오늘의 퍼즐을 나만 보이게 풀어요
command-leaderboard = 이 서버의 순위표를 보여 줘요
command-stats = 플레이어의 점수 추이, 최고 단어, 연속 기록을 보여 줘요
command-forget = 저장된 내 정보를 모두 삭제해요
command-guess = 이 채널의 판에서 단어를 확인해요
command-count = 단어를 만드는 경로를 세고 하나를 그려 줘요
command-admin = 이 서버의 단어 찾기 게임을 설정해요
command-settings = 이 서버의 기본 설정을 보거나 바꿔요
command-allow = 다음 라운드부터 이 서버에서 단어를 인정해요
command-deny = 다음 라운드부터 이 서버에서 단어를 인정하지 않아요
option-grid = 직접 만든 판. 예: TEAR/GMSX/QOIN ([QU]: 타일 하나, #: 막힌 칸)
option-file = 직접 만든 판이 담긴 텍스트 또는 CSV 파일
option-size = 무작위 판의 한 변 길이
option-rules = 어느 타일끼리 이어지는지, 타일을 다시 쓸 수 있는지
option-mode = open: 먼저 찾은 사람만 득점, secret: 찾은 사람 모두 득점, tabletop: 겹친 단어는 무효
option-seconds = 라운드 제한 시간(초)
option-difficulty = 무작위 판에 든 기본 단어의 양. easy 난이도가 가장 많아요
option-language = 단어의 언어
option-words = 단어 하나, 또는 공백이나 쉼표로 구분해서 25개까지
option-word = 단어
option-count-grid = 이번 질문에만 쓸 판. 진행 중인 라운드는 그대로예요
option-period = 집계할 기간. 고르지 않으면 이번 주
option-player = 기록을 볼 플레이어. 고르지 않으면 나
option-default-seconds = 라운드 제한 시간(초). 0을 넣으면 모드별 기본 시간
option-min-length = 서버 언어에서 점수를 받는 단어의 최소 글자 수
option-timezone = 자정에 오늘의 퍼즐이 바뀌는 기준 시간대. 예: Asia/Seoul
option-daily-channel = 오늘의 퍼즐을 매일 올릴 채널
option-chat-guesses = 공개 라운드에서 채팅으로 친 단어도 답으로 칠지 여부
option-reset = 설정 하나를 기본값으로 되돌려요. 매일 올리는 퍼즐도 이렇게 멈춰요

## The terminal game. Where `terminal-` is followed by another message's key, it replaces that one.

terminal-player = 나
terminal-compiling = 풀이 엔진을 준비하고 있어요. 처음에는 컴파일하느라 1분쯤 걸릴 수 있어요…
terminal-in = { $clock } 뒤
terminal-part = { $rows }행, { $columns }열만 보여요. `/show ROW COLUMN` 명령에 행과 열을 넣으면 다른 곳을 볼 수 있어요.
terminal-time-up = ⏰ 시간이 다 됐어요!
terminal-again = `/new` 한 판 더 · `/words` 전체 단어 보기 · `/quit` 나가기
terminal-replay = 이 판 다시 하기: { $command }
terminal-unknown-command = 그런 명령은 없어요. `/help` 명령으로 목록을 볼 수 있어요.
terminal-board-title = 단어를 찾아보세요
terminal-mode = 단어를 입력하세요. 도움말은 `/help`
terminal-unranked = 직접 만든 판
terminal-grid-too-long = { $rows }×{ $columns } 크기의 판이에요.
terminal-board-sealed = 아직 진행 중인 퍼즐의 정답이 드러나는 판이라 정답은 나중에 공개해요
terminal-recap-sealed = 아직 진행 중인 퍼즐의 정답이 드러나는 판이라 <t:{ $at }:f>까지 단어를 숨겨 둘게요.
terminal-refusal-round-over = 이미 끝난 라운드예요. `/end` 명령으로 결과를 보거나 `/new` 명령으로 새로 시작하세요.
terminal-refusal-size-with-grid = --size 옵션은 무작위 판에 쓰는 것이고, 이 판은 { $rows }×{ $columns } 크기예요. 둘 중 하나를 빼 주세요.
terminal-help =
    ### 게임 방법
    맞닿은 타일을 이어 단어를 만들고, 한 줄에 하나 또는 여러 개씩 입력하세요. QU 타일은 통째로 쓰고, # 칸은 막혀 있어요.
    {"**"}YES** 판정은 그 단어를 판에서 이을 수 있다는 뜻이에요. 사전에도 있으면 점수를 받고, 길수록 점수가 높아요.
    - `/hint` 쓸 때마다 더 알려 주고, 그 단어의 점수는 절반이 돼요
    - `/count WORD` 단어의 경로를 세고 하나를 그려 줘요
    - `/define WORD` 단어의 뜻을 알려 줘요
    - `/show` 판을 다시 보여 줘요. 빈 줄을 입력해도 돼요
    - `/words` 찾은 단어를 보여 주고, 라운드가 끝나면 놓친 단어도 보여 줘요
    - `/end` 라운드를 끝내고 결과를 보여 줘요
    - `/new` 새 판을 만들어요. 직접 만든 판은 `/new TEAR/GMSX/QOIN`처럼 넣으세요
    - `/quit` 결과를 보고 나가요. Ctrl-C도 같아요
