CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.careers (
    user_id integer NOT NULL,
    game text NOT NULL,
    unsettled date,
    summary json NOT NULL
);
CREATE TABLE public.dailies (
    id integer NOT NULL,
    game text NOT NULL,
    day date NOT NULL,
    slot text NOT NULL,
    code text NOT NULL,
    engine integer NOT NULL,
    picture text,
    identity text NOT NULL,
    puzzle json
);
CREATE SEQUENCE public.dailies_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.dailies_id_seq OWNED BY public.dailies.id;
CREATE TABLE public.day_counts (
    day date NOT NULL,
    part text NOT NULL,
    visits integer NOT NULL,
    refusals integer NOT NULL
);
CREATE TABLE public.field_tallies (
    daily_id integer NOT NULL,
    seconds integer NOT NULL,
    entrants integer NOT NULL,
    ratings bigint NOT NULL
);
CREATE TABLE public.imported_tactics (
    id text NOT NULL,
    fen text NOT NULL,
    line text NOT NULL,
    rating integer NOT NULL,
    themes text NOT NULL,
    mates text NOT NULL,
    "position" bigint NOT NULL,
    band text NOT NULL,
    place integer NOT NULL,
    daily_order bigint
);
CREATE TABLE public.invitations (
    id integer NOT NULL,
    token_hash text NOT NULL,
    note text NOT NULL,
    places_left integer NOT NULL,
    expires_at timestamp without time zone NOT NULL
);
CREATE SEQUENCE public.invitations_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.invitations_id_seq OWNED BY public.invitations.id;
CREATE TABLE public.league_wins (
    league_id integer NOT NULL,
    week date NOT NULL,
    user_id integer NOT NULL,
    points integer NOT NULL
);
CREATE TABLE public.leagues (
    id integer NOT NULL,
    name text NOT NULL,
    invite text NOT NULL,
    open_week date NOT NULL
);
CREATE SEQUENCE public.leagues_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.leagues_id_seq OWNED BY public.leagues.id;
CREATE TABLE public.locks (
    name text NOT NULL
);
CREATE TABLE public.memberships (
    id integer NOT NULL,
    league_id integer NOT NULL,
    user_id integer NOT NULL
);
CREATE SEQUENCE public.memberships_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.memberships_id_seq OWNED BY public.memberships.id;
CREATE TABLE public.move_logs (
    result_id integer NOT NULL,
    moves json NOT NULL
);
CREATE TABLE public.rate_counts (
    key text NOT NULL,
    used integer NOT NULL,
    ends_at timestamp without time zone NOT NULL
);
CREATE TABLE public.reset_links (
    user_id integer NOT NULL,
    token_hash text NOT NULL,
    expires_at timestamp without time zone NOT NULL
);
CREATE TABLE public.results (
    id integer NOT NULL,
    user_id integer NOT NULL,
    game text NOT NULL,
    slot text NOT NULL,
    code text NOT NULL,
    engine integer NOT NULL,
    identity text NOT NULL,
    daily_id integer,
    day date NOT NULL,
    outcome character varying(16) NOT NULL,
    timing character varying(16) NOT NULL,
    seconds integer NOT NULL,
    hints integer NOT NULL,
    mistakes integer NOT NULL,
    arrived_at timestamp without time zone NOT NULL,
    is_repeat boolean DEFAULT false NOT NULL,
    par integer,
    played_at integer,
    field_seconds integer,
    opponent integer,
    score double precision,
    struck_from character varying(16)
);
CREATE SEQUENCE public.results_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.results_id_seq OWNED BY public.results.id;
CREATE TABLE public.retirements (
    game text NOT NULL,
    picture text NOT NULL
);
CREATE TABLE public.sightings (
    user_id integer NOT NULL,
    game text NOT NULL,
    identity text NOT NULL
);
CREATE TABLE public.site_key (
    id integer NOT NULL,
    fingerprint text NOT NULL
);
CREATE TABLE public.staff_actions (
    id integer NOT NULL,
    at timestamp without time zone NOT NULL,
    staff_id integer,
    is_command boolean NOT NULL,
    player_id integer,
    what text NOT NULL
);
CREATE SEQUENCE public.staff_actions_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.staff_actions_id_seq OWNED BY public.staff_actions.id;
CREATE TABLE public.standings (
    user_id integer NOT NULL,
    board text NOT NULL,
    merit integer NOT NULL,
    result_id integer,
    is_listed boolean NOT NULL
);
CREATE TABLE public.streaks (
    user_id integer NOT NULL,
    subject text NOT NULL,
    last_day date NOT NULL,
    length integer NOT NULL,
    best integer NOT NULL,
    total integer NOT NULL,
    edition text NOT NULL
);
CREATE TABLE public.tallies (
    board text NOT NULL,
    merit integer NOT NULL,
    players integer NOT NULL
);
CREATE TABLE public.users (
    id integer NOT NULL,
    name text NOT NULL,
    name_key text NOT NULL,
    password_hash text NOT NULL,
    session_token text NOT NULL,
    is_staff boolean NOT NULL,
    is_suspended boolean NOT NULL,
    is_hidden boolean NOT NULL,
    joined_at timestamp without time zone NOT NULL
);
CREATE SEQUENCE public.users_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.users_id_seq OWNED BY public.users.id;
ALTER TABLE ONLY public.dailies ALTER COLUMN id SET DEFAULT nextval('public.dailies_id_seq'::regclass);
ALTER TABLE ONLY public.invitations ALTER COLUMN id SET DEFAULT nextval('public.invitations_id_seq'::regclass);
ALTER TABLE ONLY public.leagues ALTER COLUMN id SET DEFAULT nextval('public.leagues_id_seq'::regclass);
ALTER TABLE ONLY public.memberships ALTER COLUMN id SET DEFAULT nextval('public.memberships_id_seq'::regclass);
ALTER TABLE ONLY public.results ALTER COLUMN id SET DEFAULT nextval('public.results_id_seq'::regclass);
ALTER TABLE ONLY public.staff_actions ALTER COLUMN id SET DEFAULT nextval('public.staff_actions_id_seq'::regclass);
ALTER TABLE ONLY public.users ALTER COLUMN id SET DEFAULT nextval('public.users_id_seq'::regclass);
INSERT INTO public.alembic_version VALUES ('0009');
INSERT INTO public.careers VALUES (1, 'aquarium', NULL, '{"slots": {"6/easy": {"played": 1, "solved": 1, "clean": 1, "times": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], "total_seconds": 200, "best": 200, "ranked": [200, 12]}}, "runs": [[739971, 739971]], "streak": 1, "best_streak": 1, "rating": 1325.7831191562125, "deviation": 258.9170023950129, "rated": 1, "line": [[739971, 1326, 1]], "reached": 739972}');
INSERT INTO public.careers VALUES (1, 'chess', NULL, '{"slots": {"easy": {"played": 1, "solved": 1, "clean": 1, "times": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], "total_seconds": 200, "best": 200, "ranked": [200, 15]}}, "runs": [[739971, 739971]], "streak": 1, "best_streak": 1, "rating": 1600.8450298226403, "deviation": 265.23750562636434, "rated": 1, "line": [[739971, 1601, 1]], "reached": 739971}');
INSERT INTO public.careers VALUES (1, 'fillomino', NULL, '{"slots": {"6/easy": {"played": 1, "solved": 1, "clean": 1, "times": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], "total_seconds": 200, "best": 200, "ranked": [200, 9]}}, "runs": [[739971, 739971]], "streak": 1, "best_streak": 1, "rating": 1325.7831191562125, "deviation": 258.9170023950129, "rated": 1, "line": [[739971, 1326, 1]], "reached": 739972}');
INSERT INTO public.careers VALUES (1, 'galaxies', NULL, '{"slots": {"7/easy": {"played": 1, "solved": 1, "clean": 1, "times": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], "total_seconds": 200, "best": 200, "ranked": [200, 11]}}, "runs": [[739971, 739971]], "streak": 1, "best_streak": 1, "rating": 1325.7831191562125, "deviation": 258.9170023950129, "rated": 1, "line": [[739971, 1326, 1]], "reached": 739972}');
INSERT INTO public.careers VALUES (1, 'griddles', NULL, '{"slots": {"10/easy": {"played": 1, "solved": 1, "clean": 1, "times": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], "total_seconds": 200, "best": 200, "ranked": [200, 13]}}, "runs": [[739971, 739971]], "streak": 1, "best_streak": 1, "rating": 1325.7831191562125, "deviation": 258.9170023950129, "rated": 1, "line": [[739971, 1326, 1]], "reached": 739972}');
INSERT INTO public.careers VALUES (1, 'hashi', '2026-12-25', '{"slots": {"10": {"played": 4, "solved": 4, "clean": 4, "times": [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], "total_seconds": 491, "best": 119, "ranked": [119, 1]}, "15": {"played": 1, "solved": 1, "clean": 1, "times": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], "total_seconds": 120, "best": 120, "ranked": [120, 3]}, "7": {"played": 3, "solved": 3, "clean": 3, "times": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], "total_seconds": 424, "best": 121, "ranked": [121, 6]}}, "runs": [[739969, 739975]], "streak": 7, "best_streak": 7, "rating": 1626.5833214700094, "deviation": 153.24910971137245, "rated": 7, "line": [[739969, 1674, 1], [739970, 1747, 2], [739971, 1682, 3], [739972, 1640, 4], [739973, 1681, 5], [739974, 1668, 6], [739975, 1627, 7]], "reached": 739975}');
INSERT INTO public.careers VALUES (1, 'low-poly', NULL, '{"slots": {"40/easy": {"played": 1, "solved": 1, "clean": 1, "times": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], "total_seconds": 200, "best": 200, "ranked": [200, 14]}}, "runs": [[739971, 739971]], "streak": 1, "best_streak": 1, "rating": 1325.7831191562125, "deviation": 258.9170023950129, "rated": 1, "line": [[739971, 1326, 1]], "reached": 739972}');
INSERT INTO public.careers VALUES (1, 'solitaire', NULL, '{"slots": {"freecell": {"played": 1, "solved": 0, "clean": 0, "times": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], "total_seconds": 0, "best": null, "ranked": null}}, "runs": [], "streak": 0, "best_streak": 0, "rating": 1383.7448625876352, "deviation": 286.7645575804696, "rated": 1, "line": [[739974, 1384, 1]], "reached": 739974}');
INSERT INTO public.careers VALUES (1, 'star-battle', NULL, '{"slots": {"6/easy": {"played": 1, "solved": 1, "clean": 1, "times": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], "total_seconds": 200, "best": 200, "ranked": [200, 8]}}, "runs": [[739971, 739971]], "streak": 1, "best_streak": 1, "rating": 1325.7831191562125, "deviation": 258.9170023950129, "rated": 1, "line": [[739971, 1326, 1]], "reached": 739972}');
INSERT INTO public.careers VALUES (1, 'the-register', NULL, '{"slots": {"easy": {"played": 1, "solved": 1, "clean": 1, "times": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], "total_seconds": 120, "best": 120, "ranked": [120, 24]}}, "runs": [[739974, 739974]], "streak": 1, "best_streak": 1, "rating": 1500.0, "deviation": 286.7645575804696, "rated": 1, "line": [[739974, 1500, 1]], "reached": 739974}');
INSERT INTO public.careers VALUES (1, 'yin-yang', NULL, '{"slots": {"6/easy": {"played": 1, "solved": 1, "clean": 1, "times": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], "total_seconds": 200, "best": 200, "ranked": [200, 10]}}, "runs": [[739971, 739971]], "streak": 1, "best_streak": 1, "rating": 1325.7831191562125, "deviation": 258.9170023950129, "rated": 1, "line": [[739971, 1326, 1]], "reached": 739972}');
INSERT INTO public.careers VALUES (2, 'hashi', '2026-12-25', '{"slots": {"10": {"played": 4, "solved": 4, "clean": 4, "times": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], "total_seconds": 498, "best": 120, "ranked": [120, 27]}, "15": {"played": 1, "solved": 1, "clean": 1, "times": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], "total_seconds": 130, "best": 130, "ranked": [130, 4]}, "7": {"played": 2, "solved": 2, "clean": 2, "times": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], "total_seconds": 254, "best": 126, "ranked": [126, 18]}}, "runs": [[739969, 739975]], "streak": 7, "best_streak": 7, "rating": 1506.1250448835235, "deviation": 147.9901103211511, "rated": 6, "line": [[739969, 1500, 1], [739970, 1558, 2], [739971, 1460, 3], [739972, 1408, 4], [739973, 1435, 5], [739974, 1506, 6]], "reached": 739975}');
INSERT INTO public.careers VALUES (3, 'hashi', NULL, '{"slots": {"15": {"played": 1, "solved": 0, "clean": 0, "times": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], "total_seconds": 0, "best": null, "ranked": null}, "7": {"played": 1, "solved": 1, "clean": 1, "times": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], "total_seconds": 0, "best": null, "ranked": null}, "10": {"played": 1, "solved": 1, "clean": 0, "times": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], "total_seconds": 300, "best": null, "ranked": [10000300, 23]}}, "runs": [[739971, 739971], [739974, 739974]], "streak": 1, "best_streak": 1, "rating": 1354.050515173665, "deviation": 198.72850391167577, "rated": 3, "line": [[739970, 1350, 1], [739971, 1428, 2], [739974, 1354, 3]], "reached": 739975}');
INSERT INTO public.dailies VALUES (1, 'hashi', '2026-12-19', '10', '89V4CG', 1, NULL, '10|1|89V4CG', '{"game": "hashi", "w": 10, "h": 10, "islands": [[1, 0, 1], [5, 0, 2], [9, 0, 1], [0, 1, 4], [3, 1, 3], [7, 2, 2], [9, 2, 5], [0, 3, 4], [2, 3, 2], [5, 3, 5], [8, 3, 2], [1, 4, 1], [3, 4, 3], [6, 5, 1], [9, 5, 5], [0, 6, 3], [2, 6, 2], [1, 7, 1], [3, 7, 3], [5, 7, 6], [7, 7, 2], [0, 9, 3], [2, 9, 3], [5, 9, 3], [9, 9, 3]]}');
INSERT INTO public.dailies VALUES (2, 'hashi', '2026-12-20', '15', 'LEXD6Y', 1, NULL, '15|1|LEXD6Y', '{"game": "hashi", "w": 15, "h": 15, "islands": [[0, 0, 2], [4, 0, 4], [8, 0, 3], [10, 0, 5], [14, 0, 3], [2, 1, 2], [5, 1, 2], [7, 1, 2], [8, 2, 1], [11, 2, 2], [14, 2, 5], [5, 3, 1], [10, 3, 3], [12, 3, 1], [0, 4, 4], [2, 4, 5], [4, 4, 4], [7, 4, 5], [11, 4, 3], [13, 4, 2], [1, 5, 2], [5, 5, 1], [8, 5, 1], [10, 5, 2], [14, 5, 2], [2, 6, 2], [1, 7, 3], [4, 7, 3], [7, 7, 5], [10, 7, 5], [13, 7, 1], [0, 8, 4], [3, 8, 1], [11, 8, 3], [14, 8, 4], [5, 9, 2], [7, 9, 4], [9, 9, 3], [0, 10, 3], [3, 10, 1], [6, 10, 2], [8, 10, 2], [10, 10, 4], [13, 10, 1], [1, 11, 2], [4, 11, 3], [7, 11, 1], [9, 11, 2], [12, 11, 2], [14, 11, 6], [0, 12, 3], [3, 12, 2], [6, 12, 4], [8, 12, 3], [1, 13, 1], [5, 13, 3], [7, 13, 3], [10, 13, 4], [13, 13, 2], [0, 14, 2], [2, 14, 1], [4, 14, 1], [8, 14, 3], [12, 14, 3], [14, 14, 3]]}');
INSERT INTO public.dailies VALUES (3, 'hashi', '2026-12-21', '7', 'ANHCJC', 1, NULL, '7|1|ANHCJC', '{"game": "hashi", "w": 7, "h": 7, "islands": [[1, 0, 1], [3, 0, 3], [6, 0, 3], [0, 1, 1], [1, 2, 3], [3, 2, 4], [5, 2, 1], [4, 3, 2], [6, 3, 2], [0, 4, 2], [1, 5, 1], [4, 5, 1], [0, 6, 3], [3, 6, 5], [6, 6, 2]]}');
INSERT INTO public.dailies VALUES (4, 'star-battle', '2026-12-21', '6/easy', '8YTWAD', 1, NULL, '6/easy|1|8YTWAD', '{"game": "star-battle", "w": 6, "h": 6, "stars": 1, "regions": [0, 0, 1, 2, 2, 2, 3, 0, 1, 2, 2, 2, 3, 0, 1, 2, 4, 2, 3, 0, 0, 4, 4, 2, 5, 0, 0, 0, 4, 4, 5, 5, 5, 0, 4, 4]}');
INSERT INTO public.dailies VALUES (5, 'fillomino', '2026-12-21', '6/easy', 'F6ZVZV', 1, NULL, '6/easy|1|F6ZVZV', '{"game": "fillomino", "w": 6, "h": 6, "givens": [0, 3, 2, 1, 0, 3, 0, 6, 0, 0, 3, 0, 6, 0, 0, 0, 0, 0, 4, 0, 5, 5, 1, 4, 4, 4, 5, 0, 0, 2, 2, 0, 3, 0, 0, 0]}');
INSERT INTO public.dailies VALUES (6, 'yin-yang', '2026-12-21', '6/easy', 'Q4GXWT', 1, NULL, '6/easy|1|Q4GXWT', '{"game": "yin-yang", "w": 6, "h": 6, "givens": [0, 2, 0, 0, 0, 1, 0, 0, 2, 0, 1, 0, 0, 0, 0, 2, 0, 1, 0, 0, 0, 0, 2, 0, 0, 1, 2, 0, 0, 0, 0, 0, 2, 0, 1, 0]}');
INSERT INTO public.dailies VALUES (7, 'galaxies', '2026-12-21', '7/easy', 'DPQMSX', 1, NULL, '7/easy|1|DPQMSX', '{"game": "galaxies", "w": 7, "h": 7, "centers": [[1, 1], [13, 1], [10, 2], [2, 3], [6, 3], [3, 7], [7, 7], [9, 7], [11, 9], [13, 11], [4, 12], [10, 13]]}');
INSERT INTO public.dailies VALUES (8, 'aquarium', '2026-12-21', '6/easy', '2SZ6W7', 1, NULL, '6/easy|1|2SZ6W7', '{"game": "aquarium", "w": 6, "h": 6, "regions": [0, 0, 1, 1, 2, 2, 3, 3, 1, 1, 2, 2, 3, 3, 4, 5, 5, 5, 6, 6, 4, 4, 4, 4, 6, 7, 7, 8, 8, 4, 7, 7, 7, 9, 9, 4], "rows": [2, 4, 5, 2, 2, 1], "cols": [4, 3, 2, 3, 1, 3]}');
INSERT INTO public.dailies VALUES (9, 'griddles', '2026-10-01', '10/easy', '5J5272', 1, 'womans-boot', '10/easy|1|womans-boot', NULL);
INSERT INTO public.dailies VALUES (10, 'griddles', '2026-10-01', '15/medium', '5J524Q', 1, 'garlic', '15/medium|1|garlic', NULL);
INSERT INTO public.dailies VALUES (11, 'griddles', '2026-10-01', '20/hard', '5J526E', 1, 'books', '20/hard|1|books', NULL);
INSERT INTO public.dailies VALUES (12, 'griddles', '2026-10-02', '10/easy', 'Z9J27N', 1, 'graduation-cap', '10/easy|1|graduation-cap', NULL);
INSERT INTO public.dailies VALUES (13, 'griddles', '2026-10-02', '15/medium', 'Z9J2CU', 1, 'tennis', '15/medium|1|tennis', NULL);
INSERT INTO public.dailies VALUES (14, 'griddles', '2026-10-02', '20/hard', 'Z9J27T', 1, 'rainbow', '20/hard|1|rainbow', NULL);
INSERT INTO public.dailies VALUES (15, 'griddles', '2026-10-03', '10/easy', 'PR4262', 1, 'shopping-cart', '10/easy|1|shopping-cart', NULL);
INSERT INTO public.dailies VALUES (16, 'griddles', '2026-10-03', '15/medium', 'PR42BX', 1, 'snowflake', '15/medium|1|snowflake', NULL);
INSERT INTO public.dailies VALUES (17, 'griddles', '2026-10-03', '20/hard', 'PR428V', 1, 'poodle', '20/hard|1|poodle', NULL);
INSERT INTO public.dailies VALUES (18, 'griddles', '2026-10-04', '10/easy', 'QZ323R', 1, 'camel', '10/easy|1|camel', NULL);
INSERT INTO public.dailies VALUES (19, 'griddles', '2026-10-04', '15/medium', 'QZ32C7', 1, 'ship', '15/medium|1|ship', NULL);
INSERT INTO public.dailies VALUES (20, 'griddles', '2026-10-04', '20/hard', 'QZ32BW', 1, 'american-football', '20/hard|1|american-football', NULL);
INSERT INTO public.dailies VALUES (21, 'griddles', '2026-10-05', '10/easy', 'NYX28J', 1, 'lion', '10/easy|1|lion', NULL);
INSERT INTO public.dailies VALUES (22, 'griddles', '2026-10-05', '15/medium', 'NYX283', 1, 'rabbit-face', '15/medium|1|rabbit-face', NULL);
INSERT INTO public.dailies VALUES (23, 'griddles', '2026-10-05', '20/hard', 'NYX2C4', 1, 'video-game', '20/hard|1|video-game', NULL);
INSERT INTO public.dailies VALUES (24, 'griddles', '2026-10-06', '10/easy', '7JA25E', 1, 'chicken', '10/easy|1|chicken', NULL);
INSERT INTO public.dailies VALUES (25, 'griddles', '2026-10-06', '15/medium', '7JA28A', 1, 'seedling', '15/medium|1|seedling', NULL);
INSERT INTO public.dailies VALUES (26, 'griddles', '2026-10-06', '20/hard', '7JA2C7', 1, 'oncoming-automobile', '20/hard|1|oncoming-automobile', NULL);
INSERT INTO public.dailies VALUES (27, 'griddles', '2026-10-07', '10/easy', 'JNR23D', 1, 'joystick', '10/easy|1|joystick', NULL);
INSERT INTO public.dailies VALUES (28, 'griddles', '2026-10-07', '15/medium', 'JNR246', 1, 'teapot', '15/medium|1|teapot', NULL);
INSERT INTO public.dailies VALUES (29, 'griddles', '2026-10-07', '20/hard', 'JNR257', 1, 'roller-coaster', '20/hard|1|roller-coaster', NULL);
INSERT INTO public.dailies VALUES (30, 'griddles', '2026-10-08', '10/easy', 'C3D24S', 1, 'nesting-dolls', '10/easy|1|nesting-dolls', NULL);
INSERT INTO public.dailies VALUES (31, 'griddles', '2026-10-08', '15/medium', 'C3D296', 1, 'baseball', '15/medium|1|baseball', NULL);
INSERT INTO public.dailies VALUES (32, 'griddles', '2026-10-08', '20/hard', 'C3D2BB', 1, 'police-car-light', '20/hard|1|police-car-light', NULL);
INSERT INTO public.dailies VALUES (33, 'griddles', '2026-10-09', '10/easy', 'TQP26B', 1, 'jellyfish', '10/easy|1|jellyfish', NULL);
INSERT INTO public.dailies VALUES (34, 'griddles', '2026-10-09', '15/medium', 'TQP24G', 1, 'loudspeaker', '15/medium|1|loudspeaker', NULL);
INSERT INTO public.dailies VALUES (35, 'griddles', '2026-10-09', '20/hard', 'TQP29A', 1, 'pineapple', '20/hard|1|pineapple', NULL);
INSERT INTO public.dailies VALUES (36, 'griddles', '2026-10-10', '10/easy', 'TPM23C', 1, 'ice-cream', '10/easy|1|ice-cream', NULL);
INSERT INTO public.dailies VALUES (37, 'griddles', '2026-10-10', '15/medium', 'TPM2BB', 1, 'stopwatch', '15/medium|1|stopwatch', NULL);
INSERT INTO public.dailies VALUES (38, 'griddles', '2026-10-10', '20/hard', 'TPM25S', 1, 'building-construction', '20/hard|1|building-construction', NULL);
INSERT INTO public.dailies VALUES (39, 'griddles', '2026-10-11', '10/easy', 'TQH27T', 1, 'alien-monster', '10/easy|1|alien-monster', NULL);
INSERT INTO public.dailies VALUES (40, 'griddles', '2026-10-11', '15/medium', 'TQH2BS', 1, 'hippopotamus', '15/medium|1|hippopotamus', NULL);
INSERT INTO public.dailies VALUES (41, 'griddles', '2026-10-11', '20/hard', 'TQH25J', 1, 'laptop', '20/hard|1|laptop', NULL);
INSERT INTO public.dailies VALUES (42, 'griddles', '2026-10-12', '10/easy', 'NTE27D', 1, 'vertical-traffic-light', '10/easy|1|vertical-traffic-light', NULL);
INSERT INTO public.dailies VALUES (43, 'griddles', '2026-10-12', '15/medium', 'NTE24R', 1, 'shrimp', '15/medium|1|shrimp', NULL);
INSERT INTO public.dailies VALUES (44, 'griddles', '2026-10-12', '20/hard', 'NTE2CK', 1, 'croissant', '20/hard|1|croissant', NULL);
INSERT INTO public.dailies VALUES (45, 'griddles', '2026-10-13', '10/easy', '2XL244', 1, 'tiger-face', '10/easy|1|tiger-face', NULL);
INSERT INTO public.dailies VALUES (46, 'griddles', '2026-10-13', '15/medium', '2XL25X', 1, 'circus-tent', '15/medium|1|circus-tent', NULL);
INSERT INTO public.dailies VALUES (47, 'griddles', '2026-10-13', '20/hard', '2XL22R', 1, 'cricket', '20/hard|1|cricket', NULL);
INSERT INTO public.dailies VALUES (48, 'griddles', '2026-10-14', '10/easy', '2EV23Y', 1, 'snake', '10/easy|1|snake', NULL);
INSERT INTO public.dailies VALUES (49, 'griddles', '2026-10-14', '15/medium', '2EV2CG', 1, 'cat-face', '15/medium|1|cat-face', NULL);
INSERT INTO public.dailies VALUES (50, 'griddles', '2026-10-14', '20/hard', '2EV2A2', 1, 'dodo', '20/hard|1|dodo', NULL);
INSERT INTO public.dailies VALUES (51, 'griddles', '2026-10-15', '10/easy', '8WQ23A', 1, 'crab', '10/easy|1|crab', NULL);
INSERT INTO public.dailies VALUES (52, 'griddles', '2026-10-15', '15/medium', '8WQ23H', 1, 'desert', '15/medium|1|desert', NULL);
INSERT INTO public.dailies VALUES (53, 'griddles', '2026-10-15', '20/hard', '8WQ29G', 1, 'doughnut', '20/hard|1|doughnut', NULL);
INSERT INTO public.dailies VALUES (54, 'griddles', '2026-10-16', '10/easy', 'N7H239', 1, 'steaming-bowl', '10/easy|1|steaming-bowl', NULL);
INSERT INTO public.dailies VALUES (55, 'griddles', '2026-10-16', '15/medium', 'N7H27K', 1, 'beetle', '15/medium|1|beetle', NULL);
INSERT INTO public.dailies VALUES (56, 'griddles', '2026-10-16', '20/hard', 'N7H28E', 1, 'house-with-garden', '20/hard|1|house-with-garden', NULL);
INSERT INTO public.dailies VALUES (57, 'griddles', '2026-10-17', '10/easy', 'XU722C', 1, 'hourglass-done', '10/easy|1|hourglass-done', NULL);
INSERT INTO public.dailies VALUES (58, 'griddles', '2026-10-17', '15/medium', 'XU724L', 1, 'jeans', '15/medium|1|jeans', NULL);
INSERT INTO public.dailies VALUES (59, 'griddles', '2026-10-17', '20/hard', 'XU724T', 1, 'locomotive', '20/hard|1|locomotive', NULL);
INSERT INTO public.dailies VALUES (60, 'griddles', '2026-10-18', '10/easy', 'DN5237', 1, 'cheese-wedge', '10/easy|1|cheese-wedge', NULL);
INSERT INTO public.dailies VALUES (61, 'griddles', '2026-10-18', '15/medium', 'DN5234', 1, 'beach-with-umbrella', '15/medium|1|beach-with-umbrella', NULL);
INSERT INTO public.dailies VALUES (62, 'griddles', '2026-10-18', '20/hard', 'DN523J', 1, 'framed-picture', '20/hard|1|framed-picture', NULL);
INSERT INTO public.dailies VALUES (63, 'griddles', '2026-10-19', '10/easy', 'MBL23U', 1, 'tropical-drink', '10/easy|1|tropical-drink', NULL);
INSERT INTO public.dailies VALUES (64, 'griddles', '2026-10-19', '15/medium', 'MBL25V', 1, 'seat', '15/medium|1|seat', NULL);
INSERT INTO public.dailies VALUES (65, 'griddles', '2026-10-19', '20/hard', 'MBL2AC', 1, 'cactus', '20/hard|1|cactus', NULL);
INSERT INTO public.dailies VALUES (66, 'griddles', '2026-10-20', '15/medium', 'XW528W', 1, 'cut-of-meat', '15/medium|1|cut-of-meat', NULL);
INSERT INTO public.dailies VALUES (67, 'griddles', '2026-10-21', '15/medium', 'ZX22D5', 1, 'wolf', '15/medium|1|wolf', NULL);
INSERT INTO public.dailies VALUES (68, 'griddles', '2026-10-22', '15/medium', 'MCH2DK', 1, 'mount-fuji', '15/medium|1|mount-fuji', NULL);
INSERT INTO public.dailies VALUES (69, 'griddles', '2026-10-23', '15/medium', 'Z7Q23B', 1, 'minibus', '15/medium|1|minibus', NULL);
INSERT INTO public.dailies VALUES (70, 'griddles', '2026-10-24', '15/medium', 'E9H29K', 1, 'panda', '15/medium|1|panda', NULL);
INSERT INTO public.dailies VALUES (71, 'griddles', '2026-10-25', '15/medium', '5R422V', 1, 'cocktail-glass', '15/medium|1|cocktail-glass', NULL);
INSERT INTO public.dailies VALUES (72, 'griddles', '2026-10-26', '10/easy', '8N728K', 1, 'llama', '10/easy|1|llama', NULL);
INSERT INTO public.dailies VALUES (73, 'griddles', '2026-10-27', '10/easy', 'BWF274', 1, 'unicorn', '10/easy|1|unicorn', NULL);
INSERT INTO public.dailies VALUES (74, 'griddles', '2026-10-28', '15/medium', 'GQ32BZ', 1, 'pool-8-ball', '15/medium|1|pool-8-ball', NULL);
INSERT INTO public.dailies VALUES (75, 'griddles', '2026-10-29', '15/medium', 'YZT22T', 1, 'owl', '15/medium|1|owl', NULL);
INSERT INTO public.dailies VALUES (76, 'griddles', '2026-10-30', '15/medium', 'QZD25L', 1, 'file-folder', '15/medium|1|file-folder', NULL);
INSERT INTO public.dailies VALUES (77, 'griddles', '2026-10-31', '15/medium', 'MFN25G', 1, 'gorilla', '15/medium|1|gorilla', NULL);
INSERT INTO public.dailies VALUES (78, 'griddles', '2026-11-01', '20/hard', '3WL236', 1, 'rescue-workers-helmet', '20/hard|1|rescue-workers-helmet', NULL);
INSERT INTO public.dailies VALUES (79, 'griddles', '2026-11-02', '10/easy', 'W7P25L', 1, 'wastebasket', '10/easy|1|wastebasket', NULL);
INSERT INTO public.dailies VALUES (80, 'griddles', '2026-11-03', '10/easy', 'YLD222', 1, 'mirror', '10/easy|1|mirror', NULL);
INSERT INTO public.dailies VALUES (81, 'griddles', '2026-11-04', '15/medium', 'AHU24T', 1, 'crystal-ball', '15/medium|1|crystal-ball', NULL);
INSERT INTO public.dailies VALUES (82, 'griddles', '2026-11-05', '15/medium', 'Q222AY', 1, 'koala', '15/medium|1|koala', NULL);
INSERT INTO public.dailies VALUES (83, 'griddles', '2026-11-06', '15/medium', 'WMK242', 1, 'shark', '15/medium|1|shark', NULL);
INSERT INTO public.dailies VALUES (84, 'griddles', '2026-11-07', '15/medium', 'T65224', 1, 'movie-camera', '15/medium|1|movie-camera', NULL);
INSERT INTO public.dailies VALUES (85, 'griddles', '2026-11-08', '20/hard', '7CK28Y', 1, 'fire-extinguisher', '20/hard|1|fire-extinguisher', NULL);
INSERT INTO public.dailies VALUES (86, 'griddles', '2026-11-09', '10/easy', '23R24D', 1, 'mushroom', '10/easy|1|mushroom', NULL);
INSERT INTO public.dailies VALUES (87, 'griddles', '2026-11-10', '10/easy', 'YYR28H', 1, 'avocado', '10/easy|1|avocado', NULL);
INSERT INTO public.dailies VALUES (88, 'griddles', '2026-11-11', '15/medium', '8SW24X', 1, 'eye', '15/medium|1|eye', NULL);
INSERT INTO public.dailies VALUES (89, 'griddles', '2026-11-12', '15/medium', 'MS426K', 1, 'cow-face', '15/medium|1|cow-face', NULL);
INSERT INTO public.dailies VALUES (90, 'griddles', '2026-11-13', '15/medium', 'C6H29M', 1, 'dragon', '15/medium|1|dragon', NULL);
INSERT INTO public.dailies VALUES (91, 'griddles', '2026-11-14', '15/medium', 'PJP29G', 1, 'alien', '15/medium|1|alien', NULL);
INSERT INTO public.dailies VALUES (92, 'griddles', '2026-11-15', '20/hard', 'XWN23A', 1, 'ewe', '20/hard|1|ewe', NULL);
INSERT INTO public.dailies VALUES (93, 'griddles', '2026-11-16', '10/easy', 'KXD23X', 1, 'dolphin', '10/easy|1|dolphin', NULL);
INSERT INTO public.dailies VALUES (94, 'griddles', '2026-11-17', '10/easy', 'MTM228', 1, 'factory', '10/easy|1|factory', NULL);
INSERT INTO public.dailies VALUES (95, 'griddles', '2026-11-18', '15/medium', 'CEA27E', 1, 'carousel-horse', '15/medium|1|carousel-horse', NULL);
INSERT INTO public.dailies VALUES (96, 'griddles', '2026-11-19', '15/medium', 'DGX2B2', 1, 'butter', '15/medium|1|butter', NULL);
INSERT INTO public.dailies VALUES (97, 'griddles', '2026-11-20', '15/medium', 'ZDY2CN', 1, 'fountain', '15/medium|1|fountain', NULL);
INSERT INTO public.dailies VALUES (98, 'griddles', '2026-11-21', '15/medium', 'UVG272', 1, 'love-letter', '15/medium|1|love-letter', NULL);
INSERT INTO public.dailies VALUES (99, 'griddles', '2026-11-22', '20/hard', 'JQF297', 1, 'ribbon', '20/hard|1|ribbon', NULL);
INSERT INTO public.dailies VALUES (100, 'griddles', '2026-11-23', '10/easy', 'S8G25H', 1, 'heart-with-arrow', '10/easy|1|heart-with-arrow', NULL);
INSERT INTO public.dailies VALUES (101, 'griddles', '2026-11-24', '10/easy', 'ZKP23P', 1, 'shorts', '10/easy|1|shorts', NULL);
INSERT INTO public.dailies VALUES (102, 'griddles', '2026-11-25', '15/medium', 'HBP2CD', 1, 'diving-mask', '15/medium|1|diving-mask', NULL);
INSERT INTO public.dailies VALUES (103, 'griddles', '2026-11-26', '15/medium', 'VVF277', 1, 'telephone', '15/medium|1|telephone', NULL);
INSERT INTO public.dailies VALUES (104, 'griddles', '2026-11-27', '15/medium', '4WJ26F', 1, 'briefcase', '15/medium|1|briefcase', NULL);
INSERT INTO public.dailies VALUES (105, 'griddles', '2026-11-28', '15/medium', 'CH624J', 1, 'blackbird', '15/medium|1|blackbird', NULL);
INSERT INTO public.dailies VALUES (106, 'griddles', '2026-11-29', '20/hard', 'SV524Z', 1, 'clinking-beer-mugs', '20/hard|1|clinking-beer-mugs', NULL);
INSERT INTO public.dailies VALUES (107, 'griddles', '2026-11-30', '10/easy', 'ZFG23N', 1, 'parrot', '10/easy|1|parrot', NULL);
INSERT INTO public.dailies VALUES (108, 'griddles', '2026-12-01', '10/easy', '5L3238', 1, 'watermelon', '10/easy|1|watermelon', NULL);
INSERT INTO public.dailies VALUES (109, 'griddles', '2026-12-02', '15/medium', '4MC23E', 1, 'water-wave', '15/medium|1|water-wave', NULL);
INSERT INTO public.dailies VALUES (110, 'griddles', '2026-12-03', '15/medium', 'G8S2CC', 1, 'light-bulb', '15/medium|1|light-bulb', NULL);
INSERT INTO public.dailies VALUES (111, 'griddles', '2026-12-04', '15/medium', 'CH82D9', 1, 'basket', '15/medium|1|basket', NULL);
INSERT INTO public.dailies VALUES (112, 'griddles', '2026-12-05', '15/medium', 'AQG235', 1, 'locked', '15/medium|1|locked', NULL);
INSERT INTO public.dailies VALUES (113, 'griddles', '2026-12-06', '20/hard', 'A9Q27B', 1, 'bathtub', '20/hard|1|bathtub', NULL);
INSERT INTO public.dailies VALUES (114, 'griddles', '2026-12-07', '10/easy', 'NJL245', 1, 't-shirt', '10/easy|1|t-shirt', NULL);
INSERT INTO public.dailies VALUES (115, 'griddles', '2026-12-08', '10/easy', 'PM722G', 1, 'crown', '10/easy|1|crown', NULL);
INSERT INTO public.dailies VALUES (116, 'griddles', '2026-12-09', '15/medium', 'EQR25Y', 1, 'strawberry', '15/medium|1|strawberry', NULL);
INSERT INTO public.dailies VALUES (117, 'griddles', '2026-12-10', '15/medium', 'AXU28Y', 1, 'memo', '15/medium|1|memo', NULL);
INSERT INTO public.dailies VALUES (118, 'griddles', '2026-12-11', '15/medium', '2YS24F', 1, 'chair', '15/medium|1|chair', NULL);
INSERT INTO public.dailies VALUES (119, 'griddles', '2026-12-12', '15/medium', 'D5Q2B7', 1, 'elephant', '15/medium|1|elephant', NULL);
INSERT INTO public.dailies VALUES (120, 'griddles', '2026-12-13', '20/hard', 'QQA264', 1, 'fax-machine', '20/hard|1|fax-machine', NULL);
INSERT INTO public.dailies VALUES (121, 'griddles', '2026-12-14', '10/easy', 'AZD25Q', 1, 'skull', '10/easy|1|skull', NULL);
INSERT INTO public.dailies VALUES (122, 'griddles', '2026-12-15', '10/easy', 'EEV254', 1, 'construction', '10/easy|1|construction', NULL);
INSERT INTO public.dailies VALUES (123, 'griddles', '2026-12-16', '15/medium', 'WZK28V', 1, 'spaghetti', '15/medium|1|spaghetti', NULL);
INSERT INTO public.dailies VALUES (124, 'griddles', '2026-12-17', '15/medium', '8X627A', 1, 'frog', '15/medium|1|frog', NULL);
INSERT INTO public.dailies VALUES (125, 'griddles', '2026-12-18', '15/medium', 'RMU2BY', 1, 'chocolate-bar', '15/medium|1|chocolate-bar', NULL);
INSERT INTO public.dailies VALUES (126, 'griddles', '2026-12-19', '15/medium', 'RFB2BF', 1, 'pretzel', '15/medium|1|pretzel', NULL);
INSERT INTO public.dailies VALUES (257, 'chess', '2026-10-03', 'hard', '0cEit', 1, '0cEit', '0cEit', NULL);
INSERT INTO public.dailies VALUES (127, 'griddles', '2026-12-20', '20/hard', 'DDT2CE', 1, 'rice-ball', '20/hard|1|rice-ball', NULL);
INSERT INTO public.dailies VALUES (128, 'griddles', '2026-12-21', '10/easy', 'UZF22W', 1, 'hot-beverage', '10/easy|1|hot-beverage', '{"game": "griddles", "w": 10, "h": 10, "rows": [[5], [1, 3, 1], [6, 1], [7, 1], [7, 2], [1, 5, 1], [1, 1, 1], [1, 2], [1, 2], [5]], "cols": [[4], [4, 1], [1, 4, 1], [6, 1], [7, 1], [6, 1], [1, 4, 2], [1, 1, 2], [1, 1, 2], [3]], "palette": ["#3e5c80", "#7d4533", "#d3d3d3", "#f4f4f4", "#9b9b9b"], "colours": "0034443000034111430001111113300111111103211111132323111113332333133320233333322002333322000022222000", "picture": "hot-beverage", "name": "Cup of coffee"}');
INSERT INTO public.dailies VALUES (129, 'low-poly', '2026-10-01', '40/easy', '6KN25F', 1, 'handbag', '40/easy|1|handbag', NULL);
INSERT INTO public.dailies VALUES (130, 'low-poly', '2026-10-01', '55/medium', '6KN27V', 1, 'tram', '55/medium|1|tram', NULL);
INSERT INTO public.dailies VALUES (131, 'low-poly', '2026-10-01', '90/hard', '6KN23Q', 1, 'artist-palette', '90/hard|1|artist-palette', NULL);
INSERT INTO public.dailies VALUES (132, 'low-poly', '2026-10-02', '40/easy', 'YPM262', 1, 'horse', '40/easy|1|horse', NULL);
INSERT INTO public.dailies VALUES (133, 'low-poly', '2026-10-02', '55/medium', 'YPM264', 1, 'dragon-face', '55/medium|1|dragon-face', NULL);
INSERT INTO public.dailies VALUES (134, 'low-poly', '2026-10-02', '90/hard', 'YPM25Q', 1, 'zebra', '90/hard|1|zebra', NULL);
INSERT INTO public.dailies VALUES (135, 'low-poly', '2026-10-03', '40/easy', 'NUT22D', 1, 'bullseye', '40/easy|1|bullseye', NULL);
INSERT INTO public.dailies VALUES (136, 'low-poly', '2026-10-03', '55/medium', 'NUT256', 1, 'tulip', '55/medium|1|tulip', NULL);
INSERT INTO public.dailies VALUES (137, 'low-poly', '2026-10-03', '90/hard', 'NUT25E', 1, 'building-construction', '90/hard|1|building-construction', NULL);
INSERT INTO public.dailies VALUES (138, 'low-poly', '2026-10-04', '40/easy', 'GFW243', 1, 'pickup-truck', '40/easy|1|pickup-truck', NULL);
INSERT INTO public.dailies VALUES (139, 'low-poly', '2026-10-04', '55/medium', 'GFW2AV', 1, 'file-folder', '55/medium|1|file-folder', NULL);
INSERT INTO public.dailies VALUES (140, 'low-poly', '2026-10-04', '90/hard', 'GFW22Q', 1, 'hamster', '90/hard|1|hamster', NULL);
INSERT INTO public.dailies VALUES (141, 'low-poly', '2026-10-05', '40/easy', '9RF24U', 1, 'trophy', '40/easy|1|trophy', NULL);
INSERT INTO public.dailies VALUES (142, 'low-poly', '2026-10-05', '55/medium', '9RF22A', 1, 'popcorn', '55/medium|1|popcorn', NULL);
INSERT INTO public.dailies VALUES (143, 'low-poly', '2026-10-05', '90/hard', '9RF22J', 1, 'airplane', '90/hard|1|airplane', NULL);
INSERT INTO public.dailies VALUES (144, 'low-poly', '2026-10-06', '40/easy', '5S224G', 1, 'castle', '40/easy|1|castle', NULL);
INSERT INTO public.dailies VALUES (145, 'low-poly', '2026-10-06', '55/medium', '5S22B4', 1, 'flag-in-hole', '55/medium|1|flag-in-hole', NULL);
INSERT INTO public.dailies VALUES (146, 'low-poly', '2026-10-06', '90/hard', '5S2258', 1, 'backpack', '90/hard|1|backpack', NULL);
INSERT INTO public.dailies VALUES (147, 'low-poly', '2026-10-07', '40/easy', 'TDJ25L', 1, 'fire', '40/easy|1|fire', NULL);
INSERT INTO public.dailies VALUES (148, 'low-poly', '2026-10-07', '55/medium', 'TDJ2AA', 1, 'hatching-chick', '55/medium|1|hatching-chick', NULL);
INSERT INTO public.dailies VALUES (149, 'low-poly', '2026-10-07', '90/hard', 'TDJ24T', 1, 'tiger-face', '90/hard|1|tiger-face', NULL);
INSERT INTO public.dailies VALUES (150, 'low-poly', '2026-10-08', '40/easy', '4EF22L', 1, 'locked', '40/easy|1|locked', NULL);
INSERT INTO public.dailies VALUES (151, 'low-poly', '2026-10-08', '55/medium', '4EF27D', 1, '1st-place-medal', '55/medium|1|1st-place-medal', NULL);
INSERT INTO public.dailies VALUES (152, 'low-poly', '2026-10-08', '90/hard', '4EF22N', 1, 'taxi', '90/hard|1|taxi', NULL);
INSERT INTO public.dailies VALUES (153, 'low-poly', '2026-10-09', '40/easy', '8JH24L', 1, 'hut', '40/easy|1|hut', NULL);
INSERT INTO public.dailies VALUES (154, 'low-poly', '2026-10-09', '55/medium', '8JH252', 1, 'amphora', '55/medium|1|amphora', NULL);
INSERT INTO public.dailies VALUES (155, 'low-poly', '2026-10-09', '90/hard', '8JH25T', 1, 'guide-dog', '90/hard|1|guide-dog', NULL);
INSERT INTO public.dailies VALUES (156, 'low-poly', '2026-10-10', '40/easy', 'D9E236', 1, 'teddy-bear', '40/easy|1|teddy-bear', NULL);
INSERT INTO public.dailies VALUES (157, 'low-poly', '2026-10-10', '55/medium', 'D9E2BF', 1, 'basket', '55/medium|1|basket', NULL);
INSERT INTO public.dailies VALUES (158, 'low-poly', '2026-10-10', '90/hard', 'D9E22K', 1, 'owl', '90/hard|1|owl', NULL);
INSERT INTO public.dailies VALUES (159, 'low-poly', '2026-10-11', '40/easy', 'AK7225', 1, 'factory', '40/easy|1|factory', NULL);
INSERT INTO public.dailies VALUES (160, 'low-poly', '2026-10-11', '55/medium', 'AK7267', 1, 'jack-o-lantern', '55/medium|1|jack-o-lantern', NULL);
INSERT INTO public.dailies VALUES (161, 'low-poly', '2026-10-11', '90/hard', 'AK723N', 1, 'camping', '90/hard|1|camping', NULL);
INSERT INTO public.dailies VALUES (162, 'low-poly', '2026-10-12', '40/easy', '4HN26G', 1, 'candle', '40/easy|1|candle', NULL);
INSERT INTO public.dailies VALUES (163, 'low-poly', '2026-10-12', '55/medium', '4HN27S', 1, 'globe-showing-americas', '55/medium|1|globe-showing-americas', NULL);
INSERT INTO public.dailies VALUES (164, 'low-poly', '2026-10-12', '90/hard', '4HN23T', 1, 'desktop-computer', '90/hard|1|desktop-computer', NULL);
INSERT INTO public.dailies VALUES (165, 'low-poly', '2026-10-13', '40/easy', '2PZ24J', 1, 'hiking-boot', '40/easy|1|hiking-boot', NULL);
INSERT INTO public.dailies VALUES (166, 'low-poly', '2026-10-13', '55/medium', '2PZ28K', 1, 'rabbit', '55/medium|1|rabbit', NULL);
INSERT INTO public.dailies VALUES (167, 'low-poly', '2026-10-13', '90/hard', '2PZ22W', 1, 'robot', '90/hard|1|robot', NULL);
INSERT INTO public.dailies VALUES (168, 'low-poly', '2026-10-14', '40/easy', '7PG22V', 1, 'ice-skate', '40/easy|1|ice-skate', NULL);
INSERT INTO public.dailies VALUES (169, 'low-poly', '2026-10-14', '55/medium', '7PG22Z', 1, 'desert', '55/medium|1|desert', NULL);
INSERT INTO public.dailies VALUES (170, 'low-poly', '2026-10-14', '90/hard', '7PG23E', 1, 'auto-rickshaw', '90/hard|1|auto-rickshaw', NULL);
INSERT INTO public.dailies VALUES (171, 'low-poly', '2026-10-15', '40/easy', 'ZSA26V', 1, 'llama', '40/easy|1|llama', NULL);
INSERT INTO public.dailies VALUES (172, 'low-poly', '2026-10-15', '55/medium', 'ZSA27L', 1, 'wheel', '55/medium|1|wheel', NULL);
INSERT INTO public.dailies VALUES (173, 'low-poly', '2026-10-15', '90/hard', 'ZSA247', 1, 'crystal-ball', '90/hard|1|crystal-ball', NULL);
INSERT INTO public.dailies VALUES (174, 'low-poly', '2026-10-16', '40/easy', '5M325R', 1, 'desert-island', '40/easy|1|desert-island', NULL);
INSERT INTO public.dailies VALUES (175, 'low-poly', '2026-10-16', '55/medium', '5M3222', 1, 'birthday-cake', '55/medium|1|birthday-cake', NULL);
INSERT INTO public.dailies VALUES (176, 'low-poly', '2026-10-16', '90/hard', '5M323R', 1, 'thread', '90/hard|1|thread', NULL);
INSERT INTO public.dailies VALUES (177, 'low-poly', '2026-10-17', '40/easy', 'EF3258', 1, 'cactus', '40/easy|1|cactus', NULL);
INSERT INTO public.dailies VALUES (178, 'low-poly', '2026-10-17', '55/medium', 'EF3236', 1, 'duck', '55/medium|1|duck', NULL);
INSERT INTO public.dailies VALUES (179, 'low-poly', '2026-10-17', '90/hard', 'EF325X', 1, 'giraffe', '90/hard|1|giraffe', NULL);
INSERT INTO public.dailies VALUES (180, 'low-poly', '2026-10-18', '40/easy', 'GG7247', 1, 'roller-skate', '40/easy|1|roller-skate', NULL);
INSERT INTO public.dailies VALUES (181, 'low-poly', '2026-10-18', '55/medium', 'GG729T', 1, 'avocado', '55/medium|1|avocado', NULL);
INSERT INTO public.dailies VALUES (182, 'low-poly', '2026-10-18', '90/hard', 'GG723P', 1, 'ice-cream', '90/hard|1|ice-cream', NULL);
INSERT INTO public.dailies VALUES (183, 'low-poly', '2026-10-19', '40/easy', 'ZAQ25C', 1, 'vertical-traffic-light', '40/easy|1|vertical-traffic-light', NULL);
INSERT INTO public.dailies VALUES (184, 'low-poly', '2026-10-19', '55/medium', 'ZAQ27Z', 1, 'bed', '55/medium|1|bed', NULL);
INSERT INTO public.dailies VALUES (185, 'low-poly', '2026-10-19', '90/hard', 'ZAQ25W', 1, 'playground-slide', '90/hard|1|playground-slide', NULL);
INSERT INTO public.dailies VALUES (186, 'low-poly', '2026-10-20', '55/medium', 'H4W2A2', 1, 'meat-on-bone', '55/medium|1|meat-on-bone', NULL);
INSERT INTO public.dailies VALUES (187, 'low-poly', '2026-10-21', '55/medium', 'Z8M26Z', 1, 'alien', '55/medium|1|alien', NULL);
INSERT INTO public.dailies VALUES (188, 'low-poly', '2026-10-22', '55/medium', 'VTZ29U', 1, 'lion', '55/medium|1|lion', NULL);
INSERT INTO public.dailies VALUES (189, 'low-poly', '2026-10-23', '55/medium', '27728W', 1, 'chocolate-bar', '55/medium|1|chocolate-bar', NULL);
INSERT INTO public.dailies VALUES (190, 'low-poly', '2026-10-24', '55/medium', '64423U', 1, 'shrimp', '55/medium|1|shrimp', NULL);
INSERT INTO public.dailies VALUES (191, 'low-poly', '2026-10-25', '55/medium', 'TCM289', 1, 'helicopter', '55/medium|1|helicopter', NULL);
INSERT INTO public.dailies VALUES (192, 'low-poly', '2026-10-26', '40/easy', '37J23R', 1, 'cow-face', '40/easy|1|cow-face', NULL);
INSERT INTO public.dailies VALUES (193, 'low-poly', '2026-10-27', '40/easy', '62K26Q', 1, 'snowman-without-snow', '40/easy|1|snowman-without-snow', NULL);
INSERT INTO public.dailies VALUES (194, 'low-poly', '2026-10-28', '55/medium', 'VLS283', 1, 'unicorn', '55/medium|1|unicorn', NULL);
INSERT INTO public.dailies VALUES (195, 'low-poly', '2026-10-29', '55/medium', 'TUX25F', 1, 'telephone', '55/medium|1|telephone', NULL);
INSERT INTO public.dailies VALUES (196, 'low-poly', '2026-10-30', '55/medium', 'CML28V', 1, 'snowflake', '55/medium|1|snowflake', NULL);
INSERT INTO public.dailies VALUES (197, 'low-poly', '2026-10-31', '55/medium', 'Z8229L', 1, 'video-game', '55/medium|1|video-game', NULL);
INSERT INTO public.dailies VALUES (198, 'low-poly', '2026-11-01', '90/hard', '39M252', 1, 'boar', '90/hard|1|boar', NULL);
INSERT INTO public.dailies VALUES (199, 'low-poly', '2026-11-02', '40/easy', 'RVW26C', 1, 'dolphin', '40/easy|1|dolphin', NULL);
INSERT INTO public.dailies VALUES (200, 'low-poly', '2026-11-03', '40/easy', 'VKW26B', 1, 'eye', '40/easy|1|eye', NULL);
INSERT INTO public.dailies VALUES (201, 'low-poly', '2026-11-04', '55/medium', 'GS32AC', 1, 'baguette-bread', '55/medium|1|baguette-bread', NULL);
INSERT INTO public.dailies VALUES (202, 'low-poly', '2026-11-05', '55/medium', 'TBL239', 1, 'honeybee', '55/medium|1|honeybee', NULL);
INSERT INTO public.dailies VALUES (203, 'low-poly', '2026-11-06', '55/medium', '73L29E', 1, 'seal', '55/medium|1|seal', NULL);
INSERT INTO public.dailies VALUES (204, 'low-poly', '2026-11-07', '55/medium', '7R926D', 1, 'tractor', '55/medium|1|tractor', NULL);
INSERT INTO public.dailies VALUES (205, 'low-poly', '2026-11-08', '90/hard', 'SQJ236', 1, 'herb', '90/hard|1|herb', NULL);
INSERT INTO public.dailies VALUES (206, 'low-poly', '2026-11-09', '40/easy', 'LCB23E', 1, 'ladder', '40/easy|1|ladder', NULL);
INSERT INTO public.dailies VALUES (207, 'low-poly', '2026-11-10', '40/easy', 'M5C23W', 1, 'tropical-fish', '40/easy|1|tropical-fish', NULL);
INSERT INTO public.dailies VALUES (208, 'low-poly', '2026-11-11', '55/medium', '2W327E', 1, 'doughnut', '55/medium|1|doughnut', NULL);
INSERT INTO public.dailies VALUES (209, 'low-poly', '2026-11-12', '55/medium', '7XJ28J', 1, 'bicycle', '55/medium|1|bicycle', NULL);
INSERT INTO public.dailies VALUES (210, 'low-poly', '2026-11-13', '55/medium', '7PG22S', 1, 'statue-of-liberty', '55/medium|1|statue-of-liberty', NULL);
INSERT INTO public.dailies VALUES (211, 'low-poly', '2026-11-14', '55/medium', '8R9263', 1, 'world-map', '55/medium|1|world-map', NULL);
INSERT INTO public.dailies VALUES (212, 'low-poly', '2026-11-15', '90/hard', 'LT625R', 1, 'ant', '90/hard|1|ant', NULL);
INSERT INTO public.dailies VALUES (213, 'low-poly', '2026-11-16', '40/easy', 'FXD23Q', 1, 'snail', '40/easy|1|snail', NULL);
INSERT INTO public.dailies VALUES (214, 'low-poly', '2026-11-17', '40/easy', 'PVZ25E', 1, 'pretzel', '40/easy|1|pretzel', NULL);
INSERT INTO public.dailies VALUES (215, 'low-poly', '2026-11-18', '55/medium', 'SMH2A9', 1, 'ring', '55/medium|1|ring', NULL);
INSERT INTO public.dailies VALUES (216, 'low-poly', '2026-11-19', '55/medium', 'P7525Y', 1, 'grapes', '55/medium|1|grapes', NULL);
INSERT INTO public.dailies VALUES (217, 'low-poly', '2026-11-20', '55/medium', 'PM4235', 1, 'framed-picture', '55/medium|1|framed-picture', NULL);
INSERT INTO public.dailies VALUES (218, 'low-poly', '2026-11-21', '55/medium', '583292', 1, 'ship', '55/medium|1|ship', NULL);
INSERT INTO public.dailies VALUES (219, 'low-poly', '2026-11-22', '90/hard', 'S9Y22A', 1, 'taco', '90/hard|1|taco', NULL);
INSERT INTO public.dailies VALUES (220, 'low-poly', '2026-11-23', '40/easy', 'B2H22C', 1, 'billed-cap', '40/easy|1|billed-cap', NULL);
INSERT INTO public.dailies VALUES (221, 'low-poly', '2026-11-24', '40/easy', 'XVS246', 1, 'maple-leaf', '40/easy|1|maple-leaf', NULL);
INSERT INTO public.dailies VALUES (222, 'low-poly', '2026-11-25', '55/medium', '4LL259', 1, 'raccoon', '55/medium|1|raccoon', NULL);
INSERT INTO public.dailies VALUES (223, 'low-poly', '2026-11-26', '55/medium', 'P9S23Z', 1, 'camel', '55/medium|1|camel', NULL);
INSERT INTO public.dailies VALUES (224, 'low-poly', '2026-11-27', '55/medium', '8JD269', 1, 'seedling', '55/medium|1|seedling', NULL);
INSERT INTO public.dailies VALUES (225, 'low-poly', '2026-11-28', '55/medium', '8KH28T', 1, 'fishing-pole', '55/medium|1|fishing-pole', NULL);
INSERT INTO public.dailies VALUES (226, 'low-poly', '2026-11-29', '90/hard', 'AS424A', 1, 'bowling', '90/hard|1|bowling', NULL);
INSERT INTO public.dailies VALUES (227, 'low-poly', '2026-11-30', '40/easy', 'EH326R', 1, 'classical-building', '40/easy|1|classical-building', NULL);
INSERT INTO public.dailies VALUES (228, 'low-poly', '2026-12-01', '40/easy', 'UL626F', 1, 'polar-bear', '40/easy|1|polar-bear', NULL);
INSERT INTO public.dailies VALUES (229, 'low-poly', '2026-12-02', '55/medium', 'KFL233', 1, 'motor-scooter', '55/medium|1|motor-scooter', NULL);
INSERT INTO public.dailies VALUES (230, 'low-poly', '2026-12-03', '55/medium', 'Z7R26W', 1, 'pig-face', '55/medium|1|pig-face', NULL);
INSERT INTO public.dailies VALUES (231, 'low-poly', '2026-12-04', '55/medium', 'VFK26E', 1, 'balance-scale', '55/medium|1|balance-scale', NULL);
INSERT INTO public.dailies VALUES (232, 'low-poly', '2026-12-05', '55/medium', '8FX24M', 1, 'tomato', '55/medium|1|tomato', NULL);
INSERT INTO public.dailies VALUES (233, 'low-poly', '2026-12-06', '90/hard', 'DK522Y', 1, 'water-wave', '90/hard|1|water-wave', NULL);
INSERT INTO public.dailies VALUES (234, 'low-poly', '2026-12-07', '40/easy', '3CL234', 1, 'joystick', '40/easy|1|joystick', NULL);
INSERT INTO public.dailies VALUES (235, 'low-poly', '2026-12-08', '40/easy', 'FSK26J', 1, 'construction', '40/easy|1|construction', NULL);
INSERT INTO public.dailies VALUES (236, 'low-poly', '2026-12-09', '55/medium', 'Y4V2BK', 1, 'mount-fuji', '55/medium|1|mount-fuji', NULL);
INSERT INTO public.dailies VALUES (237, 'low-poly', '2026-12-10', '55/medium', 'Q85245', 1, 'tropical-drink', '55/medium|1|tropical-drink', NULL);
INSERT INTO public.dailies VALUES (238, 'low-poly', '2026-12-11', '55/medium', 'K7N286', 1, 'hibiscus', '55/medium|1|hibiscus', NULL);
INSERT INTO public.dailies VALUES (239, 'low-poly', '2026-12-12', '55/medium', 'UHC27W', 1, 'dodo', '55/medium|1|dodo', NULL);
INSERT INTO public.dailies VALUES (240, 'low-poly', '2026-12-13', '90/hard', 'UB5222', 1, 'monkey', '90/hard|1|monkey', NULL);
INSERT INTO public.dailies VALUES (241, 'low-poly', '2026-12-14', '40/easy', 'NWD269', 1, 'jeans', '40/easy|1|jeans', NULL);
INSERT INTO public.dailies VALUES (242, 'low-poly', '2026-12-15', '40/easy', '5U323C', 1, 'scissors', '40/easy|1|scissors', NULL);
INSERT INTO public.dailies VALUES (243, 'low-poly', '2026-12-16', '55/medium', '5H423T', 1, 'videocassette', '55/medium|1|videocassette', NULL);
INSERT INTO public.dailies VALUES (244, 'low-poly', '2026-12-17', '55/medium', '2YN2AR', 1, 'shorts', '55/medium|1|shorts', NULL);
INSERT INTO public.dailies VALUES (245, 'low-poly', '2026-12-18', '55/medium', 'DZC27Q', 1, 'carp-streamer', '55/medium|1|carp-streamer', NULL);
INSERT INTO public.dailies VALUES (246, 'low-poly', '2026-12-19', '55/medium', 'YQW2AW', 1, 'wine-glass', '55/medium|1|wine-glass', NULL);
INSERT INTO public.dailies VALUES (247, 'low-poly', '2026-12-20', '90/hard', 'JA4253', 1, 'circus-tent', '90/hard|1|circus-tent', NULL);
INSERT INTO public.dailies VALUES (248, 'low-poly', '2026-12-21', '40/easy', 'T5R25Q', 1, 'american-football', '40/easy|1|american-football', '{"game": "low-poly", "w": 64, "h": 64, "points": [[0, 0, null], [10, 0, 1], [21, 0, null], [34, 0, null], [47, 0, null], [64, 0, null], [38, 4, null], [55, 4, 1], [29, 7, 1], [64, 8, null], [0, 12, 1], [60, 12, 2], [19, 13, null], [49, 15, null], [64, 18, null], [10, 23, null], [0, 26, 1], [60, 26, null], [7, 30, null], [64, 30, null], [0, 34, 1], [57, 34, 1], [36, 35, 1], [4, 38, null], [16, 38, 3], [64, 40, 2], [53, 42, null], [0, 43, null], [15, 48, null], [4, 52, 2], [44, 52, 3], [0, 56, null], [34, 57, null], [9, 60, null], [26, 60, 3], [0, 64, null], [18, 64, null], [31, 64, null], [39, 64, null], [64, 64, null]], "lines": [[0, 1], [0, 10], [1, 2], [1, 12], [2, 3], [2, 8], [3, 4], [3, 6], [4, 5], [4, 6], [4, 7], [5, 7], [5, 9], [6, 8], [6, 13], [7, 11], [7, 13], [8, 12], [8, 13], [8, 22], [9, 11], [9, 14], [10, 12], [10, 16], [11, 13], [11, 14], [12, 15], [12, 22], [13, 17], [13, 21], [14, 17], [14, 19], [15, 16], [15, 18], [15, 24], [16, 20], [17, 19], [17, 21], [18, 20], [18, 24], [19, 25], [20, 23], [20, 27], [21, 22], [21, 25], [21, 26], [22, 24], [22, 26], [22, 30], [23, 27], [23, 28], [24, 28], [24, 32], [25, 39], [26, 39], [27, 29], [27, 31], [28, 29], [28, 33], [28, 34], [29, 31], [29, 33], [30, 32], [30, 39], [31, 35], [32, 34], [32, 38], [33, 35], [33, 36], [34, 36], [34, 37], [35, 36], [36, 37], [37, 38], [38, 39]], "guides": [[0, 12], [1, 8], [1, 10], [2, 6], [2, 12], [3, 8], [4, 13], [5, 11], [6, 7], [7, 9], [8, 21], [10, 15], [11, 17], [12, 16], [12, 24], [13, 14], [13, 22], [15, 20], [15, 22], [16, 18], [17, 25], [18, 23], [18, 28], [19, 21], [20, 24], [21, 39], [22, 32], [22, 39], [23, 24], [23, 29], [24, 30], [24, 34], [25, 26], [26, 30], [27, 28], [28, 32], [28, 36], [29, 35], [30, 38], [31, 33], [32, 37], [32, 39], [33, 34], [34, 38]], "colours": ["#f9dfae", "#f8dda8", "#f8dda9", "#f8dca6", "#f8deac", "#f8dda9", "#f8dca6", "#f8dda8", "#f8dba5", "#f8dca7", "#f8dda8", "#f8dba3", "#f8dda9", "#f8daa1", "#f8dca6", "#7d5a4b", "#744e3d", "#f8daa1", "#f8daa2", "#f8daa0", "#856455", "#dbdbdb", "#f6d89f", "#694234", "#755040", "#c2c0c4", "#7f5c4d", "#684234", "#f2d59d", "#f8deaa", "#f8dda7", "#f8deab", "#664034", "#5e3b35", "#f1d39c", "#f8dca7", "#7a5646", "#846254", "#805d4e", "#5f3b35", "#c5c4c7", "#5f3b35", "#f4d69e", "#f8dda8", "#f8dba2", "#f8dca7", "#866557", "#866557", "#f8dca6", "#eccf9a", "#eed19b", "#edd09b", "#f8dca6", "#dcdcdc", "#dadada", "#dbdbdb", "#d6d6d6", "#eacd99", "#dddddd", "#f8daa1", "#674134", "#e9cc99", "#e5c897", "#e7ca98", "#684234", "#653f34", "#664034", "#e0c495", "#603c35", "#eed19b", "#d6d6d6", "#876658", "#f8daa1", "#734d3c", "#c2c1c5", "#bfbdc2", "#664034", "#c3c2c6", "#e3c796", "#dec294", "#7c5849", "#f8dba3", "#674134", "#bebdc1", "#5b3935", "#633e34", "#5b3935", "#f4d69e", "#f3d69e", "#f7d99f", "#eccf9a", "#dfc394", "#dbbf92", "#f0d39c", "#edd09b", "#e4c897", "#e9cc99", "#dcc093", "#e9cc99", "#f2d49d", "#e4c897", "#e5c897"], "details": [["#ffffff", 27.6, 41.0, 27.2, 42.2, 26.0, 42.6, 22.8, 40.2, 20.4, 37.0, 20.8, 35.8, 22.0, 35.4, 25.2, 37.8], ["#ffffff", 32.6, 36.0, 32.2, 37.2, 31.0, 37.6, 27.8, 35.2, 25.4, 32.0, 25.8, 30.8, 27.0, 30.4, 30.2, 32.8], ["#ffffff", 37.6, 31.0, 37.2, 32.2, 36.0, 32.6, 32.8, 30.2, 30.4, 27.0, 30.8, 25.8, 32.0, 25.4, 35.2, 27.8], ["#ffffff", 42.6, 26.0, 42.2, 27.2, 41.0, 27.6, 37.8, 25.2, 35.4, 22.0, 35.8, 20.8, 37.0, 20.4, 40.2, 22.8]], "picture": "american-football", "name": "American football"}');
INSERT INTO public.dailies VALUES (249, 'chess', '2026-10-01', 'easy', 'FyhyC', 1, 'FyhyC', 'FyhyC', NULL);
INSERT INTO public.dailies VALUES (250, 'chess', '2026-10-01', 'medium', '066PI', 1, '066PI', '066PI', NULL);
INSERT INTO public.dailies VALUES (251, 'chess', '2026-10-01', 'hard', '0h7mm', 1, '0h7mm', '0h7mm', NULL);
INSERT INTO public.dailies VALUES (252, 'chess', '2026-10-02', 'easy', '0eH03', 1, '0eH03', '0eH03', NULL);
INSERT INTO public.dailies VALUES (253, 'chess', '2026-10-02', 'medium', '0PBT3', 1, '0PBT3', '0PBT3', NULL);
INSERT INTO public.dailies VALUES (254, 'chess', '2026-10-02', 'hard', '0JXto', 1, '0JXto', '0JXto', NULL);
INSERT INTO public.dailies VALUES (255, 'chess', '2026-10-03', 'easy', '7fz8D', 1, '7fz8D', '7fz8D', NULL);
INSERT INTO public.dailies VALUES (256, 'chess', '2026-10-03', 'medium', '01mLC', 1, '01mLC', '01mLC', NULL);
INSERT INTO public.dailies VALUES (258, 'chess', '2026-10-04', 'easy', '08UdG', 1, '08UdG', '08UdG', NULL);
INSERT INTO public.dailies VALUES (259, 'chess', '2026-10-04', 'medium', '4L6gn', 1, '4L6gn', '4L6gn', NULL);
INSERT INTO public.dailies VALUES (260, 'chess', '2026-10-04', 'hard', '7uMiR', 1, '7uMiR', '7uMiR', NULL);
INSERT INTO public.dailies VALUES (261, 'chess', '2026-10-05', 'easy', '01eyQ', 1, '01eyQ', '01eyQ', NULL);
INSERT INTO public.dailies VALUES (262, 'chess', '2026-10-05', 'medium', '06Df6', 1, '06Df6', '06Df6', NULL);
INSERT INTO public.dailies VALUES (263, 'chess', '2026-10-05', 'hard', '03R2c', 1, '03R2c', '03R2c', NULL);
INSERT INTO public.dailies VALUES (264, 'chess', '2026-10-06', 'easy', '036BY', 1, '036BY', '036BY', NULL);
INSERT INTO public.dailies VALUES (265, 'chess', '2026-10-06', 'medium', '06pqG', 1, '06pqG', '06pqG', NULL);
INSERT INTO public.dailies VALUES (266, 'chess', '2026-10-06', 'hard', '0NrM2', 1, '0NrM2', '0NrM2', NULL);
INSERT INTO public.dailies VALUES (267, 'chess', '2026-10-07', 'easy', '06loL', 1, '06loL', '06loL', NULL);
INSERT INTO public.dailies VALUES (268, 'chess', '2026-10-07', 'medium', '0BVCQ', 1, '0BVCQ', '0BVCQ', NULL);
INSERT INTO public.dailies VALUES (269, 'chess', '2026-10-07', 'hard', '027Wr', 1, '027Wr', '027Wr', NULL);
INSERT INTO public.dailies VALUES (270, 'chess', '2026-10-08', 'easy', '0Fcy0', 1, '0Fcy0', '0Fcy0', NULL);
INSERT INTO public.dailies VALUES (271, 'chess', '2026-10-08', 'medium', '0UuR1', 1, '0UuR1', '0UuR1', NULL);
INSERT INTO public.dailies VALUES (272, 'chess', '2026-10-08', 'hard', 'Wq8OW', 1, 'Wq8OW', 'Wq8OW', NULL);
INSERT INTO public.dailies VALUES (273, 'chess', '2026-10-09', 'easy', '00SsI', 1, '00SsI', '00SsI', NULL);
INSERT INTO public.dailies VALUES (274, 'chess', '2026-10-09', 'medium', '033TG', 1, '033TG', '033TG', NULL);
INSERT INTO public.dailies VALUES (275, 'chess', '2026-10-09', 'hard', '0NL4m', 1, '0NL4m', '0NL4m', NULL);
INSERT INTO public.dailies VALUES (276, 'chess', '2026-10-10', 'easy', '0I1yf', 1, '0I1yf', '0I1yf', NULL);
INSERT INTO public.dailies VALUES (277, 'chess', '2026-10-10', 'medium', '0NYWd', 1, '0NYWd', '0NYWd', NULL);
INSERT INTO public.dailies VALUES (278, 'chess', '2026-10-10', 'hard', '01Sr1', 1, '01Sr1', '01Sr1', NULL);
INSERT INTO public.dailies VALUES (279, 'chess', '2026-10-11', 'easy', '07ohA', 1, '07ohA', '07ohA', NULL);
INSERT INTO public.dailies VALUES (280, 'chess', '2026-10-11', 'medium', '05OvV', 1, '05OvV', '05OvV', NULL);
INSERT INTO public.dailies VALUES (281, 'chess', '2026-10-11', 'hard', '0BdVI', 1, '0BdVI', '0BdVI', NULL);
INSERT INTO public.dailies VALUES (282, 'chess', '2026-10-12', 'easy', '01nyk', 1, '01nyk', '01nyk', NULL);
INSERT INTO public.dailies VALUES (283, 'chess', '2026-10-12', 'medium', '0cKz8', 1, '0cKz8', '0cKz8', NULL);
INSERT INTO public.dailies VALUES (284, 'chess', '2026-10-12', 'hard', '1XyHk', 1, '1XyHk', '1XyHk', NULL);
INSERT INTO public.dailies VALUES (285, 'chess', '2026-10-13', 'easy', '0wyVu', 1, '0wyVu', '0wyVu', NULL);
INSERT INTO public.dailies VALUES (286, 'chess', '2026-10-13', 'medium', '048EW', 1, '048EW', '048EW', NULL);
INSERT INTO public.dailies VALUES (287, 'chess', '2026-10-13', 'hard', '0My92', 1, '0My92', '0My92', NULL);
INSERT INTO public.dailies VALUES (288, 'chess', '2026-10-14', 'easy', '0L40A', 1, '0L40A', '0L40A', NULL);
INSERT INTO public.dailies VALUES (289, 'chess', '2026-10-14', 'medium', '5GTzh', 1, '5GTzh', '5GTzh', NULL);
INSERT INTO public.dailies VALUES (290, 'chess', '2026-10-14', 'hard', '06OL3', 1, '06OL3', '06OL3', NULL);
INSERT INTO public.dailies VALUES (291, 'chess', '2026-10-15', 'easy', '03eks', 1, '03eks', '03eks', NULL);
INSERT INTO public.dailies VALUES (292, 'chess', '2026-10-15', 'medium', '00Se9', 1, '00Se9', '00Se9', NULL);
INSERT INTO public.dailies VALUES (293, 'chess', '2026-10-15', 'hard', '7WKRH', 1, '7WKRH', '7WKRH', NULL);
INSERT INTO public.dailies VALUES (294, 'chess', '2026-10-16', 'easy', '02nwT', 1, '02nwT', '02nwT', NULL);
INSERT INTO public.dailies VALUES (295, 'chess', '2026-10-16', 'medium', '03hQh', 1, '03hQh', '03hQh', NULL);
INSERT INTO public.dailies VALUES (296, 'chess', '2026-10-16', 'hard', '3UNNP', 1, '3UNNP', '3UNNP', NULL);
INSERT INTO public.dailies VALUES (297, 'chess', '2026-10-17', 'easy', '0XzVS', 1, '0XzVS', '0XzVS', NULL);
INSERT INTO public.dailies VALUES (298, 'chess', '2026-10-17', 'medium', '2bt59', 1, '2bt59', '2bt59', NULL);
INSERT INTO public.dailies VALUES (299, 'chess', '2026-10-17', 'hard', '02Plz', 1, '02Plz', '02Plz', NULL);
INSERT INTO public.dailies VALUES (300, 'chess', '2026-10-18', 'easy', '03xmY', 1, '03xmY', '03xmY', NULL);
INSERT INTO public.dailies VALUES (301, 'chess', '2026-10-18', 'medium', '02z15', 1, '02z15', '02z15', NULL);
INSERT INTO public.dailies VALUES (302, 'chess', '2026-10-18', 'hard', '0SKrd', 1, '0SKrd', '0SKrd', NULL);
INSERT INTO public.dailies VALUES (303, 'chess', '2026-10-19', 'easy', '0OqXs', 1, '0OqXs', '0OqXs', NULL);
INSERT INTO public.dailies VALUES (304, 'chess', '2026-10-19', 'medium', '05Kk4', 1, '05Kk4', '05Kk4', NULL);
INSERT INTO public.dailies VALUES (305, 'chess', '2026-10-19', 'hard', '02MnG', 1, '02MnG', '02MnG', NULL);
INSERT INTO public.dailies VALUES (306, 'chess', '2026-10-20', 'hard', '039CU', 1, '039CU', '039CU', NULL);
INSERT INTO public.dailies VALUES (307, 'chess', '2026-10-21', 'expert', '6k0Ls', 1, '6k0Ls', '6k0Ls', NULL);
INSERT INTO public.dailies VALUES (308, 'chess', '2026-10-22', 'medium', '0eCFg', 1, '0eCFg', '0eCFg', NULL);
INSERT INTO public.dailies VALUES (309, 'chess', '2026-10-23', 'medium', '02Q8P', 1, '02Q8P', '02Q8P', NULL);
INSERT INTO public.dailies VALUES (310, 'chess', '2026-10-24', 'easy', '0MWFn', 1, '0MWFn', '0MWFn', NULL);
INSERT INTO public.dailies VALUES (311, 'chess', '2026-10-25', 'easy', '19Th6', 1, '19Th6', '19Th6', NULL);
INSERT INTO public.dailies VALUES (312, 'chess', '2026-10-26', 'easy', '1elIC', 1, '1elIC', '1elIC', NULL);
INSERT INTO public.dailies VALUES (313, 'chess', '2026-10-27', 'easy', '002bK', 1, '002bK', '002bK', NULL);
INSERT INTO public.dailies VALUES (314, 'chess', '2026-10-28', 'medium', '02MvQ', 1, '02MvQ', '02MvQ', NULL);
INSERT INTO public.dailies VALUES (315, 'chess', '2026-10-29', 'medium', '0A3tC', 1, '0A3tC', '0A3tC', NULL);
INSERT INTO public.dailies VALUES (316, 'chess', '2026-10-30', 'medium', '05ZqP', 1, '05ZqP', '05ZqP', NULL);
INSERT INTO public.dailies VALUES (317, 'chess', '2026-10-31', 'medium', '01MpA', 1, '01MpA', '01MpA', NULL);
INSERT INTO public.dailies VALUES (318, 'chess', '2026-11-01', 'hard', '0EYQV', 1, '0EYQV', '0EYQV', NULL);
INSERT INTO public.dailies VALUES (319, 'chess', '2026-11-02', 'easy', '00HZa', 1, '00HZa', '00HZa', NULL);
INSERT INTO public.dailies VALUES (320, 'chess', '2026-11-03', 'easy', '00h41', 1, '00h41', '00h41', NULL);
INSERT INTO public.dailies VALUES (321, 'chess', '2026-11-04', 'medium', '019R9', 1, '019R9', '019R9', NULL);
INSERT INTO public.dailies VALUES (322, 'chess', '2026-11-05', 'medium', '0NocY', 1, '0NocY', '0NocY', NULL);
INSERT INTO public.dailies VALUES (323, 'chess', '2026-11-06', 'medium', '0BmU0', 1, '0BmU0', '0BmU0', NULL);
INSERT INTO public.dailies VALUES (324, 'chess', '2026-11-07', 'medium', '04tpm', 1, '04tpm', '04tpm', NULL);
INSERT INTO public.dailies VALUES (325, 'chess', '2026-11-08', 'hard', '0CxzB', 1, '0CxzB', '0CxzB', NULL);
INSERT INTO public.dailies VALUES (326, 'chess', '2026-11-09', 'easy', '0Mub7', 1, '0Mub7', '0Mub7', NULL);
INSERT INTO public.dailies VALUES (327, 'chess', '2026-11-10', 'easy', '06abc', 1, '06abc', '06abc', NULL);
INSERT INTO public.dailies VALUES (328, 'chess', '2026-11-11', 'medium', 'Cf2Rf', 1, 'Cf2Rf', 'Cf2Rf', NULL);
INSERT INTO public.dailies VALUES (329, 'chess', '2026-11-12', 'medium', '9ZEwV', 1, '9ZEwV', '9ZEwV', NULL);
INSERT INTO public.dailies VALUES (330, 'chess', '2026-11-13', 'medium', '00InW', 1, '00InW', '00InW', NULL);
INSERT INTO public.dailies VALUES (331, 'chess', '2026-11-14', 'medium', '02Nl2', 1, '02Nl2', '02Nl2', NULL);
INSERT INTO public.dailies VALUES (332, 'chess', '2026-11-15', 'hard', '00plb', 1, '00plb', '00plb', NULL);
INSERT INTO public.dailies VALUES (333, 'chess', '2026-11-16', 'easy', '00Y6y', 1, '00Y6y', '00Y6y', NULL);
INSERT INTO public.dailies VALUES (334, 'chess', '2026-11-17', 'easy', '07MTp', 1, '07MTp', '07MTp', NULL);
INSERT INTO public.dailies VALUES (335, 'chess', '2026-11-18', 'medium', '09dtC', 1, '09dtC', '09dtC', NULL);
INSERT INTO public.dailies VALUES (336, 'chess', '2026-11-19', 'medium', '03MDl', 1, '03MDl', '03MDl', NULL);
INSERT INTO public.dailies VALUES (337, 'chess', '2026-11-20', 'medium', '06xpa', 1, '06xpa', '06xpa', NULL);
INSERT INTO public.dailies VALUES (338, 'chess', '2026-11-21', 'medium', '0FQW5', 1, '0FQW5', '0FQW5', NULL);
INSERT INTO public.dailies VALUES (339, 'chess', '2026-11-22', 'hard', '7N1EJ', 1, '7N1EJ', '7N1EJ', NULL);
INSERT INTO public.dailies VALUES (340, 'chess', '2026-11-23', 'easy', '06T6r', 1, '06T6r', '06T6r', NULL);
INSERT INTO public.dailies VALUES (341, 'chess', '2026-11-24', 'easy', '0kRJr', 1, '0kRJr', '0kRJr', NULL);
INSERT INTO public.dailies VALUES (342, 'chess', '2026-11-25', 'medium', '5JxIO', 1, '5JxIO', '5JxIO', NULL);
INSERT INTO public.dailies VALUES (343, 'chess', '2026-11-26', 'medium', '06iSh', 1, '06iSh', '06iSh', NULL);
INSERT INTO public.dailies VALUES (344, 'chess', '2026-11-27', 'medium', '01BWS', 1, '01BWS', '01BWS', NULL);
INSERT INTO public.dailies VALUES (345, 'chess', '2026-11-28', 'medium', '02zMY', 1, '02zMY', '02zMY', NULL);
INSERT INTO public.dailies VALUES (346, 'chess', '2026-11-29', 'hard', '01QV2', 1, '01QV2', '01QV2', NULL);
INSERT INTO public.dailies VALUES (347, 'chess', '2026-11-30', 'easy', '00O9a', 1, '00O9a', '00O9a', NULL);
INSERT INTO public.dailies VALUES (348, 'chess', '2026-12-01', 'easy', '0BVjV', 1, '0BVjV', '0BVjV', NULL);
INSERT INTO public.dailies VALUES (349, 'chess', '2026-12-02', 'medium', '01G4i', 1, '01G4i', '01G4i', NULL);
INSERT INTO public.dailies VALUES (350, 'chess', '2026-12-03', 'medium', '00XTV', 1, '00XTV', '00XTV', NULL);
INSERT INTO public.dailies VALUES (351, 'chess', '2026-12-04', 'medium', '05Sc3', 1, '05Sc3', '05Sc3', NULL);
INSERT INTO public.dailies VALUES (352, 'chess', '2026-12-05', 'medium', '00n76', 1, '00n76', '00n76', NULL);
INSERT INTO public.dailies VALUES (353, 'chess', '2026-12-06', 'hard', '03Qjb', 1, '03Qjb', '03Qjb', NULL);
INSERT INTO public.dailies VALUES (354, 'chess', '2026-12-07', 'easy', '04kz9', 1, '04kz9', '04kz9', NULL);
INSERT INTO public.dailies VALUES (355, 'chess', '2026-12-08', 'easy', '0fGIG', 1, '0fGIG', '0fGIG', NULL);
INSERT INTO public.dailies VALUES (356, 'chess', '2026-12-09', 'medium', '02qob', 1, '02qob', '02qob', NULL);
INSERT INTO public.dailies VALUES (357, 'chess', '2026-12-10', 'medium', '0I79d', 1, '0I79d', '0I79d', NULL);
INSERT INTO public.dailies VALUES (358, 'chess', '2026-12-11', 'medium', '021aU', 1, '021aU', '021aU', NULL);
INSERT INTO public.dailies VALUES (359, 'chess', '2026-12-12', 'medium', '05UmM', 1, '05UmM', '05UmM', NULL);
INSERT INTO public.dailies VALUES (360, 'chess', '2026-12-13', 'hard', '35rYj', 1, '35rYj', '35rYj', NULL);
INSERT INTO public.dailies VALUES (361, 'chess', '2026-12-14', 'easy', '0KIDF', 1, '0KIDF', '0KIDF', NULL);
INSERT INTO public.dailies VALUES (362, 'chess', '2026-12-15', 'easy', '0JHtW', 1, '0JHtW', '0JHtW', NULL);
INSERT INTO public.dailies VALUES (363, 'chess', '2026-12-16', 'medium', '01hEk', 1, '01hEk', '01hEk', NULL);
INSERT INTO public.dailies VALUES (364, 'chess', '2026-12-17', 'medium', '02Q9P', 1, '02Q9P', '02Q9P', NULL);
INSERT INTO public.dailies VALUES (365, 'chess', '2026-12-18', 'medium', '0xZ1n', 1, '0xZ1n', '0xZ1n', NULL);
INSERT INTO public.dailies VALUES (366, 'chess', '2026-12-19', 'medium', '04H3Z', 1, '04H3Z', '04H3Z', NULL);
INSERT INTO public.dailies VALUES (367, 'chess', '2026-12-20', 'hard', '08SXD', 1, '08SXD', '08SXD', NULL);
INSERT INTO public.dailies VALUES (368, 'chess', '2026-12-21', 'easy', '0XpBC', 1, '0XpBC', '0XpBC', '{"game": "chess", "id": "0XpBC", "fen": "6k1/6pp/P3p3/1Np2p1r/5n2/1PP2P1P/3r1PRK/R7 w - - 1 32", "line": ["a6a7", "h5h3", "h2g1", "f4e2", "g1f1", "h3h1", "g2g1", "h1g1"], "mates": [[], [], [], []], "rating": 1309, "themes": ["mateIn4"]}');
INSERT INTO public.dailies VALUES (369, 'hashi', '2026-12-22', '7', '6U885W', 1, NULL, '7|1|6U885W', '{"game": "hashi", "w": 7, "h": 7, "islands": [[1, 0, 2], [3, 0, 3], [6, 0, 3], [0, 1, 2], [2, 1, 4], [5, 1, 3], [6, 2, 3], [1, 3, 1], [3, 3, 2], [5, 3, 4], [0, 5, 1], [2, 5, 2], [5, 5, 1], [1, 6, 2], [3, 6, 3], [6, 6, 2]]}');
INSERT INTO public.dailies VALUES (370, 'hashi', '2026-12-23', '10', 'ZQLG88', 1, NULL, '10|1|ZQLG88', '{"game": "hashi", "w": 10, "h": 10, "islands": [[0, 0, 2], [2, 0, 4], [4, 0, 4], [8, 0, 2], [1, 1, 1], [2, 2, 1], [6, 2, 2], [9, 2, 1], [1, 3, 4], [4, 3, 3], [0, 4, 3], [3, 4, 1], [6, 4, 5], [8, 4, 3], [1, 5, 2], [4, 5, 3], [7, 5, 2], [6, 6, 2], [9, 6, 2], [0, 7, 4], [2, 7, 1], [4, 7, 3], [7, 7, 3], [1, 8, 2], [3, 8, 4], [6, 8, 2], [8, 8, 2], [0, 9, 2], [2, 9, 2], [5, 9, 2], [7, 9, 2], [9, 9, 2]]}');
INSERT INTO public.dailies VALUES (371, 'hashi', '2026-12-24', '10', 'VQTZ3P', 1, NULL, '10|1|VQTZ3P', '{"game": "hashi", "w": 10, "h": 10, "islands": [[0, 0, 2], [2, 0, 1], [5, 0, 1], [7, 0, 3], [9, 0, 1], [1, 1, 1], [3, 1, 4], [6, 1, 4], [9, 2, 1], [0, 3, 5], [2, 3, 2], [4, 3, 2], [6, 3, 4], [1, 4, 3], [3, 4, 5], [7, 4, 4], [9, 4, 3], [0, 5, 3], [4, 5, 2], [6, 5, 1], [1, 6, 1], [4, 7, 4], [7, 7, 4], [9, 7, 4], [0, 8, 2], [3, 8, 2], [1, 9, 2], [4, 9, 3], [7, 9, 2], [9, 9, 4]]}');
INSERT INTO public.dailies VALUES (372, 'hashi', '2026-12-25', '10', 'CEEKYF', 1, NULL, '10|1|CEEKYF', '{"game": "hashi", "w": 10, "h": 10, "islands": [[0, 0, 2], [4, 0, 2], [7, 0, 3], [9, 0, 3], [1, 2, 2], [3, 2, 4], [5, 2, 2], [9, 2, 3], [0, 3, 5], [2, 3, 2], [4, 3, 1], [6, 3, 4], [8, 3, 3], [1, 4, 2], [3, 4, 5], [5, 4, 3], [2, 5, 1], [8, 5, 2], [1, 6, 3], [3, 6, 2], [6, 6, 4], [9, 6, 4], [0, 7, 2], [5, 7, 2], [8, 7, 1], [1, 8, 2], [3, 8, 3], [7, 8, 2], [0, 9, 1], [2, 9, 3], [6, 9, 2], [9, 9, 2]]}');
INSERT INTO public.dailies VALUES (373, 'star-battle', '2026-12-25', '8/medium', 'NRWDST', 1, NULL, '8/medium|1|NRWDST', NULL);
INSERT INTO public.dailies VALUES (374, 'fillomino', '2026-12-25', '8/medium', 'AZZC3K', 1, NULL, '8/medium|1|AZZC3K', NULL);
INSERT INTO public.dailies VALUES (375, 'yin-yang', '2026-12-25', '8/medium', '6ZNPEZ', 1, NULL, '8/medium|1|6ZNPEZ', NULL);
INSERT INTO public.dailies VALUES (376, 'galaxies', '2026-12-25', '10/medium', 'NAK6HR', 1, NULL, '10/medium|1|NAK6HR', NULL);
INSERT INTO public.dailies VALUES (377, 'aquarium', '2026-12-25', '8/medium', 'CPYET4', 1, NULL, '8/medium|1|CPYET4', NULL);
INSERT INTO public.dailies VALUES (378, 'griddles', '2026-12-22', '10/easy', '5UL236', 1, 'honeybee', '10/easy|1|honeybee', NULL);
INSERT INTO public.dailies VALUES (379, 'griddles', '2026-12-23', '15/medium', 'LR22A2', 1, 'banana', '15/medium|1|banana', NULL);
INSERT INTO public.dailies VALUES (380, 'griddles', '2026-12-24', '15/medium', '5UR2C3', 1, 'scroll', '15/medium|1|scroll', NULL);
INSERT INTO public.dailies VALUES (381, 'griddles', '2026-12-25', '15/medium', 'W5723S', 1, 'duck', '15/medium|1|duck', NULL);
INSERT INTO public.dailies VALUES (382, 'low-poly', '2026-12-22', '40/easy', 'RHH24N', 1, 'sunrise-over-mountains', '40/easy|1|sunrise-over-mountains', NULL);
INSERT INTO public.dailies VALUES (383, 'low-poly', '2026-12-23', '55/medium', 'LCC248', 1, 'red-paper-lantern', '55/medium|1|red-paper-lantern', NULL);
INSERT INTO public.dailies VALUES (384, 'low-poly', '2026-12-24', '55/medium', 'Z5V26H', 1, 'wrapped-gift', '55/medium|1|wrapped-gift', NULL);
INSERT INTO public.dailies VALUES (385, 'low-poly', '2026-12-25', '55/medium', 'TQ92AP', 1, 'motor-boat', '55/medium|1|motor-boat', NULL);
INSERT INTO public.dailies VALUES (386, 'chess', '2026-12-22', 'easy', '07CCc', 1, '07CCc', '07CCc', NULL);
INSERT INTO public.dailies VALUES (387, 'chess', '2026-12-23', 'medium', '01Z1w', 1, '01Z1w', '01Z1w', NULL);
INSERT INTO public.dailies VALUES (388, 'chess', '2026-12-24', 'medium', '0BjIb', 1, '0BjIb', '0BjIb', NULL);
INSERT INTO public.dailies VALUES (389, 'chess', '2026-12-25', 'medium', '8hWXZ', 1, '8hWXZ', '8hWXZ', NULL);
INSERT INTO public.day_counts VALUES ('2026-12-18', 'accounts', 3, 0);
INSERT INTO public.day_counts VALUES ('2026-12-18', 'leagues', 1, 0);
INSERT INTO public.day_counts VALUES ('2026-12-21', 'aquarium', 1, 0);
INSERT INTO public.day_counts VALUES ('2026-12-21', 'chess', 1, 0);
INSERT INTO public.day_counts VALUES ('2026-12-21', 'fillomino', 1, 0);
INSERT INTO public.day_counts VALUES ('2026-12-21', 'galaxies', 1, 0);
INSERT INTO public.day_counts VALUES ('2026-12-21', 'griddles', 1, 0);
INSERT INTO public.day_counts VALUES ('2026-12-21', 'hashi', 1, 0);
INSERT INTO public.day_counts VALUES ('2026-12-21', 'low-poly', 1, 0);
INSERT INTO public.day_counts VALUES ('2026-12-21', 'solitaire', 2, 0);
INSERT INTO public.day_counts VALUES ('2026-12-21', 'star-battle', 1, 0);
INSERT INTO public.day_counts VALUES ('2026-12-21', 'the-register', 1, 0);
INSERT INTO public.day_counts VALUES ('2026-12-21', 'yin-yang', 1, 0);
INSERT INTO public.day_counts VALUES ('2026-12-25', 'account', 1, 0);
INSERT INTO public.day_counts VALUES ('2026-12-25', 'accounts', 3, 0);
INSERT INTO public.day_counts VALUES ('2026-12-25', 'aquarium', 1, 0);
INSERT INTO public.day_counts VALUES ('2026-12-25', 'chess', 1, 0);
INSERT INTO public.day_counts VALUES ('2026-12-25', 'dailies', 4, 0);
INSERT INTO public.day_counts VALUES ('2026-12-25', 'fillomino', 1, 0);
INSERT INTO public.day_counts VALUES ('2026-12-25', 'galaxies', 1, 0);
INSERT INTO public.day_counts VALUES ('2026-12-25', 'griddles', 1, 0);
INSERT INTO public.day_counts VALUES ('2026-12-25', 'hashi', 7, 0);
INSERT INTO public.day_counts VALUES ('2026-12-25', 'low-poly', 1, 0);
INSERT INTO public.day_counts VALUES ('2026-12-25', 'solitaire', 2, 0);
INSERT INTO public.day_counts VALUES ('2026-12-25', 'star-battle', 1, 0);
INSERT INTO public.day_counts VALUES ('2026-12-25', 'the-register', 1, 0);
INSERT INTO public.day_counts VALUES ('2026-12-25', 'yin-yang', 1, 0);
INSERT INTO public.field_tallies VALUES (1, 118, 1, 1500);
INSERT INTO public.field_tallies VALUES (1, 132, 1, 1500);
INSERT INTO public.field_tallies VALUES (2, 120, 1, 1674);
INSERT INTO public.field_tallies VALUES (2, 128, 1, 1500);
INSERT INTO public.field_tallies VALUES (2, 2147483647, 1, 1500);
INSERT INTO public.field_tallies VALUES (3, 120, 2, 3097);
INSERT INTO public.field_tallies VALUES (3, 128, 1, 1558);
INSERT INTO public.field_tallies VALUES (4, 200, 1, 1500);
INSERT INTO public.field_tallies VALUES (5, 200, 1, 1500);
INSERT INTO public.field_tallies VALUES (6, 200, 1, 1500);
INSERT INTO public.field_tallies VALUES (7, 200, 1, 1500);
INSERT INTO public.field_tallies VALUES (8, 200, 1, 1500);
INSERT INTO public.field_tallies VALUES (128, 200, 1, 1500);
INSERT INTO public.field_tallies VALUES (248, 200, 1, 1500);
INSERT INTO public.field_tallies VALUES (369, 122, 1, 1682);
INSERT INTO public.field_tallies VALUES (369, 126, 1, 1460);
INSERT INTO public.field_tallies VALUES (370, 122, 1, 1640);
INSERT INTO public.field_tallies VALUES (370, 124, 1, 1408);
INSERT INTO public.field_tallies VALUES (371, 122, 1, 1435);
INSERT INTO public.field_tallies VALUES (371, 124, 1, 1681);
INSERT INTO public.field_tallies VALUES (371, 384, 1, 1428);
INSERT INTO public.field_tallies VALUES (372, 120, 1, 1506);
INSERT INTO public.field_tallies VALUES (372, 124, 1, 1668);
INSERT INTO public.imported_tactics VALUES ('early', '7k/1p4pp/8/8/8/8/8/3R2K1 b - - 0 30', 'b7b6 g1g2 b6b5 d1d8', 1000, 'mateIn2', '0:d1d8', 8424336340621538780, 'easy', 0, 4478704983469265687);
INSERT INTO public.imported_tactics VALUES ('mates', '7k/1p4pp/8/8/8/8/8/R2R2K1 b - - 0 30', 'b7b6 d1d8', 600, 'mateIn1', '0:a1a8', -3136812353366875390, 'beginner', 0, NULL);
INSERT INTO public.invitations VALUES (1, '0ef606b6b46bc97bc6296172501093f6b4392fe675090a9076b0eef756ef02a1', '', 3, '2027-01-08 14:00:38.770201');
INSERT INTO public.league_wins VALUES (1, '2026-12-14', 1, 20);
INSERT INTO public.leagues VALUES (1, 'Tea & <Toast> 🧩', '4765dbb265357594eb63', '2026-12-21');
INSERT INTO public.locks VALUES ('league:1');
INSERT INTO public.locks VALUES ('player:1');
INSERT INTO public.locks VALUES ('player:2');
INSERT INTO public.locks VALUES ('player:3');
INSERT INTO public.locks VALUES ('retirements:chess');
INSERT INTO public.locks VALUES ('schedule:aquarium');
INSERT INTO public.locks VALUES ('schedule:chess');
INSERT INTO public.locks VALUES ('schedule:fillomino');
INSERT INTO public.locks VALUES ('schedule:galaxies');
INSERT INTO public.locks VALUES ('schedule:griddles');
INSERT INTO public.locks VALUES ('schedule:hashi');
INSERT INTO public.locks VALUES ('schedule:low-poly');
INSERT INTO public.locks VALUES ('schedule:star-battle');
INSERT INTO public.locks VALUES ('schedule:yin-yang');
INSERT INTO public.locks VALUES ('staff');
INSERT INTO public.locks VALUES ('tactics');
INSERT INTO public.memberships VALUES (1, 1, 1);
INSERT INTO public.memberships VALUES (2, 1, 2);
INSERT INTO public.move_logs VALUES (1, '[[4958, 0, 1], [9916, 3, 1], [14875, 4, 1], [19833, 5, 2], [24791, 6, 2], [29750, 7, 1], [34708, 8, 2], [39666, 10, 2], [44625, 11, 2], [49583, 15, 2], [54541, 16, 2], [59500, 17, 1], [64458, 19, 1], [69416, 20, 1], [74375, 21, 2], [79333, 22, 2], [84291, 23, 1], [89250, 25, 1], [94208, 26, 1], [99166, 27, 2], [104125, 28, 1], [109083, 29, 2], [114041, 30, 1], [119000, 31, 1]]');
INSERT INTO public.move_logs VALUES (2, '[[5500, 0, 1], [11000, 3, 1], [16500, 4, 1], [22000, 5, 2], [27500, 6, 2], [33000, 7, 1], [38500, 8, 2], [44000, 10, 2], [49500, 11, 2], [55000, 15, 2], [60500, 16, 2], [66000, 17, 1], [71500, 19, 1], [77000, 20, 1], [82500, 21, 2], [88000, 22, 2], [93500, 23, 1], [99000, 25, 1], [104500, 26, 1], [110000, 27, 2], [115500, 28, 1], [121000, 29, 2], [126500, 30, 1], [132000, 31, 1]]');
INSERT INTO public.move_logs VALUES (3, '[[1875, 0, 1], [3750, 1, 1], [5625, 2, 1], [7500, 3, 2], [9375, 4, 1], [11250, 5, 1], [13125, 6, 2], [15000, 7, 2], [16875, 8, 1], [18750, 10, 2], [20625, 11, 1], [22500, 12, 1], [24375, 13, 1], [26250, 16, 2], [28125, 18, 2], [30000, 21, 1], [31875, 24, 1], [33750, 25, 2], [35625, 27, 2], [37500, 28, 1], [39375, 29, 1], [41250, 30, 1], [43125, 31, 2], [45000, 32, 1], [46875, 33, 1], [48750, 34, 1], [50625, 36, 2], [52500, 38, 1], [54375, 39, 1], [56250, 42, 1], [58125, 45, 1], [60000, 48, 1], [61875, 49, 2], [63750, 50, 1], [65625, 52, 2], [67500, 54, 1], [69375, 55, 1], [71250, 58, 2], [73125, 59, 2], [75000, 60, 1], [76875, 62, 1], [78750, 63, 1], [80625, 64, 2], [82500, 65, 1], [84375, 66, 1], [86250, 70, 2], [88125, 72, 2], [90000, 73, 1], [91875, 74, 1], [93750, 76, 2], [95625, 83, 2], [97500, 85, 2], [99375, 86, 1], [101250, 87, 1], [103125, 88, 1], [105000, 89, 1], [106875, 91, 1], [108750, 92, 2], [110625, 93, 1], [112500, 94, 2], [114375, 95, 1], [116250, 97, 1], [118125, 98, 2], [120000, 99, 1]]');
INSERT INTO public.move_logs VALUES (4, '[[2031, 0, 1], [4062, 1, 1], [6093, 2, 1], [8125, 3, 2], [10156, 4, 1], [12187, 5, 1], [14218, 6, 2], [16250, 7, 2], [18281, 8, 1], [20312, 10, 2], [22343, 11, 1], [24375, 12, 1], [26406, 13, 1], [28437, 16, 2], [30468, 18, 2], [32500, 21, 1], [34531, 24, 1], [36562, 25, 2], [38593, 27, 2], [40625, 28, 1], [42656, 29, 1], [44687, 30, 1], [46718, 31, 2], [48750, 32, 1], [50781, 33, 1], [52812, 34, 1], [54843, 36, 2], [56875, 38, 1], [58906, 39, 1], [60937, 42, 1], [62968, 45, 1], [65000, 48, 1], [67031, 49, 2], [69062, 50, 1], [71093, 52, 2], [73125, 54, 1], [75156, 55, 1], [77187, 58, 2], [79218, 59, 2], [81250, 60, 1], [83281, 62, 1], [85312, 63, 1], [87343, 64, 2], [89375, 65, 1], [91406, 66, 1], [93437, 70, 2], [95468, 72, 2], [97500, 73, 1], [99531, 74, 1], [101562, 76, 2], [103593, 83, 2], [105625, 85, 2], [107656, 86, 1], [109687, 87, 1], [111718, 88, 1], [113750, 89, 1], [115781, 91, 1], [117812, 92, 2], [119843, 93, 1], [121875, 94, 2], [123906, 95, 1], [125937, 97, 1], [127968, 98, 2], [130000, 99, 1]]');
INSERT INTO public.move_logs VALUES (6, '[[8642, 1, 1], [17285, 2, 2], [25928, 3, 1], [34571, 4, 1], [43214, 5, 1], [51857, 6, 1], [60500, 7, 1], [69142, 8, 1], [77785, 9, 1], [86428, 10, 1], [95071, 11, 1], [103714, 13, 1], [112357, 15, 2], [121000, 16, 2]]');
INSERT INTO public.move_logs VALUES (7, '[[9142, 1, 1], [18285, 2, 2], [27428, 3, 1], [36571, 4, 1], [45714, 5, 1], [54857, 6, 1], [64000, 7, 1], [73142, 8, 1], [82285, 9, 1], [91428, 10, 1], [100571, 11, 1], [109714, 13, 1], [118857, 15, 2], [128000, 16, 2]]');
INSERT INTO public.move_logs VALUES (8, '[[33333, 5, 1], [66666, 8, 1], [100000, 16, 1], [133333, 18, 1], [166666, 27, 1], [200000, 31, 1]]');
INSERT INTO public.move_logs VALUES (9, '[[11111, 0, 3], [22222, 4, 3], [33333, 6, 3], [44444, 8, 2], [55555, 9, 6], [66666, 11, 4], [77777, 13, 6], [88888, 14, 6], [100000, 15, 6], [111111, 16, 4], [122222, 17, 4], [133333, 19, 4], [144444, 27, 5], [155555, 28, 5], [166666, 31, 2], [177777, 33, 3], [188888, 34, 3], [200000, 35, 2]]');
INSERT INTO public.move_logs VALUES (10, '[[8000, 0, 2], [16000, 2, 2], [24000, 3, 2], [32000, 4, 2], [40000, 6, 2], [48000, 7, 1], [56000, 9, 1], [64000, 11, 1], [72000, 12, 2], [80000, 13, 1], [88000, 14, 2], [96000, 16, 2], [104000, 18, 2], [112000, 19, 1], [120000, 20, 1], [128000, 21, 1], [136000, 23, 1], [144000, 24, 2], [152000, 27, 1], [160000, 28, 2], [168000, 29, 1], [176000, 30, 2], [184000, 31, 2], [192000, 33, 1], [200000, 35, 1]]');
INSERT INTO public.move_logs VALUES (11, '[[4878, 0, 1], [9756, 1, 1], [14634, 2, 1], [19512, 4, 1], [24390, 7, 1], [29268, 10, 1], [34146, 12, 1], [39024, 15, 1], [43902, 16, 1], [48780, 18, 1], [53658, 19, 1], [58536, 22, 1], [63414, 24, 1], [68292, 25, 1], [73170, 26, 1], [78048, 27, 1], [82926, 30, 1], [87804, 32, 1], [92682, 33, 1], [97560, 37, 1], [102439, 38, 1], [107317, 43, 1], [112195, 44, 1], [117073, 45, 1], [121951, 46, 1], [126829, 47, 1], [131707, 51, 1], [136585, 53, 1], [141463, 54, 1], [146341, 55, 1], [151219, 57, 1], [156097, 59, 1], [160975, 60, 1], [165853, 61, 1], [170731, 62, 1], [175609, 71, 1], [180487, 74, 1], [185365, 75, 1], [190243, 76, 1], [195121, 81, 1], [200000, 83, 1]]');
INSERT INTO public.move_logs VALUES (12, '[[12500, 2, 1], [25000, 3, 1], [37500, 6, 1], [50000, 7, 1], [62500, 8, 1], [75000, 9, 1], [87500, 12, 1], [100000, 13, 1], [112500, 15, 1], [125000, 16, 1], [137500, 17, 1], [150000, 18, 1], [162500, 19, 1], [175000, 24, 1], [187500, 29, 1], [200000, 35, 1]]');
INSERT INTO public.move_logs VALUES (13, '[[3636, 2, 1], [7272, 3, 1], [10909, 4, 1], [14545, 5, 1], [18181, 6, 1], [21818, 11, 1], [25454, 13, 1], [29090, 14, 1], [32727, 15, 1], [36363, 17, 1], [40000, 21, 1], [43636, 22, 1], [47272, 23, 1], [50909, 24, 1], [54545, 25, 1], [58181, 26, 1], [61818, 28, 1], [65454, 31, 1], [69090, 32, 1], [72727, 33, 1], [76363, 34, 1], [80000, 35, 1], [83636, 36, 1], [87272, 37, 1], [90909, 39, 1], [94545, 40, 1], [98181, 41, 1], [101818, 42, 1], [105454, 43, 1], [109090, 44, 1], [112727, 45, 1], [116363, 46, 1], [120000, 48, 1], [123636, 49, 1], [127272, 50, 1], [130909, 52, 1], [134545, 53, 1], [138181, 54, 1], [141818, 55, 1], [145454, 56, 1], [149090, 59, 1], [152727, 60, 1], [156363, 64, 1], [160000, 68, 1], [163636, 70, 1], [167272, 77, 1], [170909, 78, 1], [174545, 81, 1], [178181, 86, 1], [181818, 87, 1], [185454, 92, 1], [189090, 93, 1], [192727, 94, 1], [196363, 95, 1], [200000, 96, 1]]');
INSERT INTO public.move_logs VALUES (14, '[[9090, 2, 1], [18181, 3, 1], [27272, 4, 1], [36363, 7, 1], [45454, 8, 1], [54545, 10, 1], [63636, 12, 1], [72727, 13, 1], [81818, 17, 1], [90909, 18, 1], [100000, 20, 1], [109090, 21, 1], [118181, 28, 1], [127272, 29, 1], [136363, 30, 1], [145454, 31, 1], [154545, 32, 1], [163636, 33, 1], [172727, 37, 1], [181818, 38, 1], [190909, 42, 1], [200000, 43, 1]]');
INSERT INTO public.move_logs VALUES (15, '[[50000, 0, 1511], [100000, 1, 797], [150000, 2, 471], [200000, 3, 391]]');
INSERT INTO public.move_logs VALUES (17, '[[8133, 0, 2], [16266, 2, 1], [24400, 4, 2], [32533, 5, 1], [40666, 6, 1], [48800, 7, 1], [56933, 8, 2], [65066, 9, 2], [73200, 10, 1], [81333, 12, 1], [89466, 13, 1], [97600, 14, 1], [105733, 15, 1], [113866, 18, 1], [122000, 19, 1]]');
INSERT INTO public.move_logs VALUES (18, '[[8400, 0, 2], [16800, 2, 1], [25200, 4, 2], [33600, 5, 1], [42000, 6, 1], [50400, 7, 1], [58800, 8, 2], [67200, 9, 2], [75600, 10, 1], [84000, 12, 1], [92400, 13, 1], [100800, 14, 1], [109200, 15, 1], [117600, 18, 1], [126000, 19, 1]]');
INSERT INTO public.move_logs VALUES (19, '[[3967, 0, 1], [7935, 1, 1], [11903, 2, 2], [15870, 3, 1], [19838, 4, 1], [23806, 5, 1], [27774, 6, 1], [31741, 7, 1], [35709, 11, 2], [39677, 12, 1], [43645, 13, 1], [47612, 14, 2], [51580, 15, 1], [55548, 17, 2], [59516, 19, 1], [63483, 20, 1], [67451, 21, 2], [71419, 22, 1], [75387, 26, 2], [79354, 27, 2], [83322, 30, 1], [87290, 31, 1], [91258, 32, 1], [95225, 35, 1], [99193, 37, 2], [103161, 38, 1], [107129, 39, 1], [111096, 40, 1], [115064, 41, 1], [119032, 42, 1], [123000, 43, 1]]');
INSERT INTO public.move_logs VALUES (20, '[[4000, 0, 1], [8000, 1, 1], [12000, 2, 2], [16000, 3, 1], [20000, 4, 1], [24000, 5, 1], [28000, 6, 1], [32000, 7, 1], [36000, 11, 2], [40000, 12, 1], [44000, 13, 1], [48000, 14, 2], [52000, 15, 1], [56000, 17, 2], [60000, 19, 1], [64000, 20, 1], [68000, 21, 2], [72000, 22, 1], [76000, 26, 2], [80000, 27, 2], [84000, 30, 1], [88000, 31, 1], [92000, 32, 1], [96000, 35, 1], [100000, 37, 2], [104000, 38, 1], [108000, 39, 1], [112000, 40, 1], [116000, 41, 1], [120000, 42, 1], [124000, 43, 1]]');
INSERT INTO public.move_logs VALUES (21, '[[4133, 0, 1], [8266, 1, 1], [12400, 4, 1], [16533, 5, 1], [20666, 6, 1], [24800, 8, 1], [28933, 10, 2], [33066, 11, 1], [37200, 12, 2], [41333, 13, 1], [45466, 14, 2], [49600, 15, 2], [53733, 17, 2], [57866, 20, 2], [62000, 21, 1], [66133, 22, 1], [70266, 23, 1], [74400, 24, 1], [78533, 25, 1], [82666, 26, 1], [86800, 28, 1], [90933, 29, 1], [95066, 30, 1], [99200, 32, 2], [103333, 33, 1], [107466, 34, 1], [111600, 36, 2], [115733, 37, 1], [119866, 38, 2], [124000, 40, 2]]');
INSERT INTO public.move_logs VALUES (22, '[[4066, 0, 1], [8133, 1, 1], [12200, 4, 1], [16266, 5, 1], [20333, 6, 1], [24400, 8, 1], [28466, 10, 2], [32533, 11, 1], [36600, 12, 2], [40666, 13, 1], [44733, 14, 2], [48800, 15, 2], [52866, 17, 2], [56933, 20, 2], [61000, 21, 1], [65066, 22, 1], [69133, 23, 1], [73200, 24, 1], [77266, 25, 1], [81333, 26, 1], [85400, 28, 1], [89466, 29, 1], [93533, 30, 1], [97600, 32, 2], [101666, 33, 1], [105733, 34, 1], [109800, 36, 2], [113866, 37, 1], [117933, 38, 2], [122000, 40, 2]]');
INSERT INTO public.move_logs VALUES (23, '[[10000, 0, 1], [20000, 1, 1], [30000, 4, 1], [40000, 5, 1], [50000, 6, 1], [60000, 8, 1], [70000, 10, 2], [80000, 11, 1], [90000, 12, 2], [100000, 13, 1], [110000, 14, 2], [120000, 15, 2], [130000, 17, 2], [140000, 20, 2], [150000, 21, 1], [160000, 22, 1], [170000, 23, 1], [180000, 24, 1], [190000, 25, 1], [200000, 26, 1], [210000, 28, 1], [220000, 29, 1], [230000, 30, 1], [240000, 32, 2], [250000, 33, 1], [260000, 34, 1], [270000, 36, 2], [280000, 37, 1], [290000, 38, 2], [300000, 40, 2]]');
INSERT INTO public.move_logs VALUES (24, '[[2181, 0, 2], [4363, 1, 1], [6545, 2, 2], [8727, 3, 1], [10909, 4, 2], [13090, 5, 2], [15272, 6, 2], [17454, 7, 2], [19636, 8, 1], [21818, 9, 2], [24000, 10, 1], [26181, 11, 2], [28363, 12, 2], [30545, 13, 2], [32727, 14, 1], [34909, 15, 1], [37090, 16, 2], [39272, 17, 2], [41454, 18, 2], [43636, 19, 1], [45818, 20, 2], [48000, 21, 1], [50181, 22, 2], [52363, 23, 2], [54545, 24, 2], [56727, 25, 2], [58909, 26, 1], [61090, 27, 1], [63272, 28, 2], [65454, 29, 2], [67636, 30, 2], [69818, 31, 1], [72000, 32, 2], [74181, 33, 2], [76363, 34, 2], [78545, 35, 1], [80727, 36, 2], [82909, 37, 2], [85090, 38, 1], [87272, 39, 2], [89454, 40, 1], [91636, 41, 2], [93818, 42, 1], [96000, 43, 2], [98181, 44, 2], [100363, 45, 2], [102545, 46, 2], [104727, 47, 1], [106909, 48, 2], [109090, 49, 1], [111272, 50, 2], [113454, 51, 1], [115636, 52, 2], [117818, 53, 2], [120000, 59, 1]]');
INSERT INTO public.move_logs VALUES (26, '[[4032, 0, 1], [8064, 1, 1], [12096, 2, 1], [16129, 4, 2], [20161, 6, 1], [24193, 7, 2], [28225, 9, 1], [32258, 10, 1], [36290, 11, 1], [40322, 13, 1], [44354, 14, 2], [48387, 15, 2], [52419, 18, 1], [56451, 19, 1], [60483, 20, 2], [64516, 21, 2], [68548, 22, 1], [72580, 23, 1], [76612, 24, 2], [80645, 25, 1], [84677, 26, 1], [88709, 28, 1], [92741, 31, 2], [96774, 33, 1], [100806, 34, 2], [104838, 36, 1], [108870, 39, 1], [112903, 41, 2], [116935, 42, 1], [120967, 43, 1], [125000, 44, 1]]');
INSERT INTO public.move_logs VALUES (27, '[[3870, 0, 1], [7741, 1, 1], [11612, 2, 1], [15483, 4, 2], [19354, 6, 1], [23225, 7, 2], [27096, 9, 1], [30967, 10, 1], [34838, 11, 1], [38709, 13, 1], [42580, 14, 2], [46451, 15, 2], [50322, 18, 1], [54193, 19, 1], [58064, 20, 2], [61935, 21, 2], [65806, 22, 1], [69677, 23, 1], [73548, 24, 2], [77419, 25, 1], [81290, 26, 1], [85161, 28, 1], [89032, 31, 2], [92903, 33, 1], [96774, 34, 2], [100645, 36, 1], [104516, 39, 1], [108387, 41, 2], [112258, 42, 1], [116129, 43, 1], [120000, 44, 1]]');
INSERT INTO public.move_logs VALUES (28, '[[180107, 0, 1], [180188, 1, 1], [180236, 1, 2], [180286, 2, 1], [180355, 2, 2], [180436, 3, 1], [180536, 4, 1], [180604, 5, 1], [180674, 8, 1], [180765, 9, 1], [180841, 10, 1], [180895, 10, 2], [180950, 11, 1], [181019, 12, 1], [181093, 13, 1], [181181, 15, 1]]');
INSERT INTO public.rate_counts VALUES ('4ZSY3Q73E2WYH9KGMUUM', 1, '2026-12-25 14:10:32.115743');
INSERT INTO public.rate_counts VALUES ('54BW5CNTGVVWLLHK7KDY', 1, '2026-12-25 14:10:32.115743');
INSERT INTO public.rate_counts VALUES ('BFXGJM4K9M3ENDCFWD5Q', 0, '2026-12-25 14:15:27.083638');
INSERT INTO public.rate_counts VALUES ('GAE7FQL4JVTA6XXFHF4H', 0, '2026-12-25 15:00:27.083638');
INSERT INTO public.rate_counts VALUES ('HNDRZ2YTF4NW667DQ6DF', 0, '2026-12-25 15:00:24.611097');
INSERT INTO public.rate_counts VALUES ('RK9V2HVH3M6HF68XVDP6', 0, '2026-12-25 14:15:24.611097');
INSERT INTO public.rate_counts VALUES ('WE4HDHCLFP7YHNWBDQ74', 3, '2026-12-25 14:10:24.611097');
INSERT INTO public.reset_links VALUES (2, '991343958f2c06ab7d00585e47d7310092c051c6a21846f9352c18251c85dfd8', '2026-12-26 14:00:38.869542');
INSERT INTO public.results VALUES (1, 1, 'hashi', '10', '89V4CG', 1, '10|1|89V4CG', 1, '2026-12-19', 'solved', 'verified', 119, 0, 0, '2026-12-19 14:00:00.488277', false, 180, 1500, 118, 1500, 1, NULL);
INSERT INTO public.results VALUES (2, 2, 'hashi', '10', '89V4CG', 1, '10|1|89V4CG', 1, '2026-12-19', 'solved', 'verified', 132, 0, 0, '2026-12-19 14:00:00.551452', false, 180, 1500, 132, 1500, 0.5, NULL);
INSERT INTO public.results VALUES (3, 1, 'hashi', '15', 'LEXD6Y', 1, '15|1|LEXD6Y', 2, '2026-12-20', 'solved', 'verified', 120, 0, 0, '2026-12-20 14:00:00.353195', false, 480, 1674, 120, 1500, 1, NULL);
INSERT INTO public.results VALUES (4, 2, 'hashi', '15', 'LEXD6Y', 1, '15|1|LEXD6Y', 2, '2026-12-20', 'solved', 'verified', 130, 0, 0, '2026-12-20 14:00:00.437926', false, 480, 1500, 128, 1558, 0.6666666666666666, NULL);
INSERT INTO public.results VALUES (5, 3, 'hashi', '15', 'LEXD6Y', 1, '15|1|LEXD6Y', 2, '2026-12-20', 'gave-up', 'untimed', 50, 0, 0, '2026-12-20 14:00:00.466311', false, 480, 1500, 2147483647, 1558, 0, NULL);
INSERT INTO public.results VALUES (6, 1, 'hashi', '7', 'ANHCJC', 1, '7|1|ANHCJC', 3, '2026-12-21', 'solved', 'verified', 121, 0, 0, '2026-12-21 14:00:00.305939', false, 60, 1747, 120, 1469, 0.5, NULL);
INSERT INTO public.results VALUES (7, 2, 'hashi', '7', 'ANHCJC', 1, '7|1|ANHCJC', 3, '2026-12-21', 'solved', 'verified', 128, 0, 0, '2026-12-21 14:00:00.326455', false, 60, 1558, 128, 1532, 0, NULL);
INSERT INTO public.results VALUES (8, 1, 'star-battle', '6/easy', '8YTWAD', 1, '6/easy|1|8YTWAD', 4, '2026-12-21', 'solved', 'verified', 200, 0, 0, '2026-12-21 14:00:01.05992', false, 50, 1500, 200, 1500, 0, NULL);
INSERT INTO public.results VALUES (9, 1, 'fillomino', '6/easy', 'F6ZVZV', 1, '6/easy|1|F6ZVZV', 5, '2026-12-21', 'solved', 'verified', 200, 0, 0, '2026-12-21 14:00:01.353474', false, 60, 1500, 200, 1500, 0, NULL);
INSERT INTO public.results VALUES (10, 1, 'yin-yang', '6/easy', 'Q4GXWT', 1, '6/easy|1|Q4GXWT', 6, '2026-12-21', 'solved', 'verified', 200, 0, 0, '2026-12-21 14:00:01.693848', false, 60, 1500, 200, 1500, 0, NULL);
INSERT INTO public.results VALUES (11, 1, 'galaxies', '7/easy', 'DPQMSX', 1, '7/easy|1|DPQMSX', 7, '2026-12-21', 'solved', 'verified', 200, 0, 0, '2026-12-21 14:00:01.991922', false, 90, 1500, 200, 1500, 0, NULL);
INSERT INTO public.results VALUES (12, 1, 'aquarium', '6/easy', '2SZ6W7', 1, '6/easy|1|2SZ6W7', 8, '2026-12-21', 'solved', 'verified', 200, 0, 0, '2026-12-21 14:00:02.390779', false, 50, 1500, 200, 1500, 0, NULL);
INSERT INTO public.results VALUES (13, 1, 'griddles', '10/easy', 'UZF22W', 1, '10/easy|1|hot-beverage', 128, '2026-12-21', 'solved', 'verified', 200, 0, 0, '2026-12-21 14:00:02.719676', false, 150, 1500, 200, 1500, 0, NULL);
INSERT INTO public.results VALUES (14, 1, 'low-poly', '40/easy', 'T5R25Q', 1, '40/easy|1|american-football', 248, '2026-12-21', 'solved', 'verified', 200, 0, 0, '2026-12-21 14:00:03.00756', false, 100, 1500, 200, 1500, 0, NULL);
INSERT INTO public.results VALUES (15, 1, 'chess', 'easy', '0XpBC', 1, '0XpBC', 368, '2026-12-21', 'solved', 'verified', 200, 0, 0, '2026-12-21 14:00:03.50221', false, 40, 1500, NULL, 1309, 1, NULL);
INSERT INTO public.results VALUES (16, 3, 'hashi', '7', 'ANHCJC', 1, '7|1|ANHCJC', 3, '2026-12-21', 'solved', 'untimed', 120, 0, 0, '2026-12-21 14:00:03.537399', false, 60, 1350, 120, 1602, 0.5, NULL);
INSERT INTO public.results VALUES (17, 1, 'hashi', '7', '6U885W', 1, '7|1|6U885W', 369, '2026-12-22', 'solved', 'verified', 122, 0, 0, '2026-12-22 14:00:00.508882', false, 60, 1682, 122, 1480, 0.5, NULL);
INSERT INTO public.results VALUES (18, 2, 'hashi', '7', '6U885W', 1, '7|1|6U885W', 369, '2026-12-22', 'solved', 'verified', 126, 0, 0, '2026-12-22 14:00:00.561847', false, 60, 1460, 126, 1591, 0, NULL);
INSERT INTO public.results VALUES (19, 1, 'hashi', '10', 'ZQLG88', 1, '10|1|ZQLG88', 370, '2026-12-23', 'solved', 'verified', 123, 0, 0, '2026-12-23 14:00:00.427239', false, 180, 1640, 122, 1454, 1, NULL);
INSERT INTO public.results VALUES (20, 2, 'hashi', '10', 'ZQLG88', 1, '10|1|ZQLG88', 370, '2026-12-23', 'solved', 'verified', 124, 0, 0, '2026-12-23 14:00:00.477531', false, 180, 1408, 124, 1570, 0.5, NULL);
INSERT INTO public.results VALUES (21, 1, 'hashi', '10', 'VQTZ3P', 1, '10|1|VQTZ3P', 371, '2026-12-24', 'solved', 'verified', 124, 0, 0, '2026-12-24 14:00:00.321209', false, 180, 1681, 124, 1454, 0.6666666666666666, NULL);
INSERT INTO public.results VALUES (22, 2, 'hashi', '10', 'VQTZ3P', 1, '10|1|VQTZ3P', 371, '2026-12-24', 'solved', 'verified', 122, 0, 0, '2026-12-24 14:00:00.409569', false, 180, 1435, 122, 1536, 1, NULL);
INSERT INTO public.results VALUES (23, 3, 'hashi', '10', 'VQTZ3P', 1, '10|1|VQTZ3P', 371, '2026-12-24', 'solved', 'verified', 300, 2, 0, '2026-12-24 14:00:00.448653', false, 180, 1428, 384, 1539, 0, NULL);
INSERT INTO public.results VALUES (24, 1, 'the-register', 'easy', 'HGFEDCBA', 1, 'easy|1|HGFEDCBA', NULL, '2026-12-24', 'solved', 'verified', 120, 0, 0, '2026-12-24 14:00:00.890864', false, 120, 1500, NULL, 1500, 0.5, NULL);
INSERT INTO public.results VALUES (25, 1, 'solitaire', 'freecell', 'ABCDEF', 1, 'freecell|1|ABCDEF', NULL, '2026-12-24', 'lost', 'untimed', 300, 0, 0, '2026-12-24 14:00:00.938389', false, 330, 1500, NULL, 1500, 0, NULL);
INSERT INTO public.results VALUES (26, 1, 'hashi', '10', 'CEEKYF', 1, '10|1|CEEKYF', 372, '2026-12-25', 'solved', 'verified', 125, 0, 0, '2026-12-25 14:00:00.33073', false, 180, 1668, 124, NULL, NULL, NULL);
INSERT INTO public.results VALUES (27, 2, 'hashi', '10', 'CEEKYF', 1, '10|1|CEEKYF', 372, '2026-12-25', 'solved', 'verified', 120, 0, 0, '2026-12-25 14:00:00.358353', false, 180, 1506, 120, NULL, NULL, NULL);
INSERT INTO public.results VALUES (28, 1, 'hashi', '7', 'AAAAAA', 1, '7|1|AAAAAA', NULL, '2026-12-25', 'solved', 'verified', 181, 0, 0, '2026-12-25 14:00:32.148845', false, 60, 1668, NULL, 1500, 0.09900717802040648, NULL);
INSERT INTO public.retirements VALUES ('chess', 'mates');
INSERT INTO public.sightings VALUES (3, 'hashi', '7|1|SCV45M');
INSERT INTO public.site_key VALUES (1, 'FAWMDSXZT7');
INSERT INTO public.staff_actions VALUES (1, '2026-12-18 14:00:01.036345', NULL, true, 3, 'Made staff');
INSERT INTO public.staff_actions VALUES (2, '2026-12-25 14:00:38.773314', 3, false, NULL, 'Made invitation 1, for 3 people');
INSERT INTO public.staff_actions VALUES (3, '2026-12-25 14:00:38.872249', 3, false, 2, 'Made a reset link');
INSERT INTO public.staff_actions VALUES (4, '2026-12-25 14:00:38.961935', 3, false, NULL, 'Retired mates from Chess Puzzles');
INSERT INTO public.staff_actions VALUES (5, '2026-12-25 14:00:38.977804', 3, false, NULL, 'Opened the Hashi daily of 2026-12-28 ahead of its day');
INSERT INTO public.standings VALUES (1, 'aquarium|best-streaks|', 4999999, NULL, true);
INSERT INTO public.standings VALUES (1, 'aquarium|ratings|', 14998674, NULL, true);
INSERT INTO public.standings VALUES (1, 'aquarium|solved|', 4999999, NULL, true);
INSERT INTO public.standings VALUES (1, 'aquarium|times|6/easy', 200, 12, true);
INSERT INTO public.standings VALUES (1, 'chess|best-streaks|', 4999999, NULL, true);
INSERT INTO public.standings VALUES (1, 'chess|ratings|', 14998399, NULL, true);
INSERT INTO public.standings VALUES (1, 'chess|solved|', 4999999, NULL, true);
INSERT INTO public.standings VALUES (1, 'chess|streaks|2026-12-21', 4999999, NULL, true);
INSERT INTO public.standings VALUES (1, 'chess|streaks|2026-12-22', 4999999, NULL, true);
INSERT INTO public.standings VALUES (1, 'chess|times|easy', 200, 15, true);
INSERT INTO public.standings VALUES (1, 'day|1', 119, 1, true);
INSERT INTO public.standings VALUES (1, 'day|128', 200, 13, true);
INSERT INTO public.standings VALUES (1, 'day|2', 120, 3, true);
INSERT INTO public.standings VALUES (1, 'day|248', 200, 14, true);
INSERT INTO public.standings VALUES (1, 'day|3', 121, 6, true);
INSERT INTO public.standings VALUES (1, 'day|368', 200, 15, true);
INSERT INTO public.standings VALUES (1, 'day|369', 122, 17, true);
INSERT INTO public.standings VALUES (1, 'day|370', 123, 19, true);
INSERT INTO public.standings VALUES (1, 'day|371', 124, 21, true);
INSERT INTO public.standings VALUES (1, 'day|372', 125, 26, true);
INSERT INTO public.standings VALUES (1, 'day|4', 200, 8, true);
INSERT INTO public.standings VALUES (1, 'day|5', 200, 9, true);
INSERT INTO public.standings VALUES (1, 'day|6', 200, 10, true);
INSERT INTO public.standings VALUES (1, 'day|7', 200, 11, true);
INSERT INTO public.standings VALUES (1, 'day|8', 200, 12, true);
INSERT INTO public.standings VALUES (1, 'fillomino|best-streaks|', 4999999, NULL, true);
INSERT INTO public.standings VALUES (1, 'fillomino|ratings|', 14998674, NULL, true);
INSERT INTO public.standings VALUES (1, 'fillomino|solved|', 4999999, NULL, true);
INSERT INTO public.standings VALUES (1, 'fillomino|times|6/easy', 200, 9, true);
INSERT INTO public.standings VALUES (1, 'galaxies|best-streaks|', 4999999, NULL, true);
INSERT INTO public.standings VALUES (1, 'galaxies|ratings|', 14998674, NULL, true);
INSERT INTO public.standings VALUES (1, 'galaxies|solved|', 4999999, NULL, true);
INSERT INTO public.standings VALUES (1, 'galaxies|times|7/easy', 200, 11, true);
INSERT INTO public.standings VALUES (1, 'griddles|best-streaks|', 4999999, NULL, true);
INSERT INTO public.standings VALUES (1, 'griddles|ratings|', 14998674, NULL, true);
INSERT INTO public.standings VALUES (1, 'griddles|solved|', 4999999, NULL, true);
INSERT INTO public.standings VALUES (1, 'griddles|times|10/easy', 200, 13, true);
INSERT INTO public.standings VALUES (1, 'hashi|best-streaks|', 4999993, NULL, true);
INSERT INTO public.standings VALUES (1, 'hashi|ratings|', 4998373, NULL, true);
INSERT INTO public.standings VALUES (1, 'hashi|solved|', 4999992, NULL, true);
INSERT INTO public.standings VALUES (1, 'hashi|streaks|2026-12-25', 4999993, NULL, true);
INSERT INTO public.standings VALUES (1, 'hashi|streaks|2026-12-26', 4999993, NULL, true);
INSERT INTO public.standings VALUES (1, 'hashi|times|10', 119, 1, true);
INSERT INTO public.standings VALUES (1, 'hashi|times|15', 120, 3, true);
INSERT INTO public.standings VALUES (1, 'hashi|times|7', 121, 6, true);
INSERT INTO public.standings VALUES (1, 'low-poly|best-streaks|', 4999999, NULL, true);
INSERT INTO public.standings VALUES (1, 'low-poly|ratings|', 14998674, NULL, true);
INSERT INTO public.standings VALUES (1, 'low-poly|solved|', 4999999, NULL, true);
INSERT INTO public.standings VALUES (1, 'low-poly|times|40/easy', 200, 14, true);
INSERT INTO public.standings VALUES (1, 'solitaire|ratings|', 14998616, NULL, true);
INSERT INTO public.standings VALUES (1, 'star-battle|best-streaks|', 4999999, NULL, true);
INSERT INTO public.standings VALUES (1, 'star-battle|ratings|', 14998674, NULL, true);
INSERT INTO public.standings VALUES (1, 'star-battle|solved|', 4999999, NULL, true);
INSERT INTO public.standings VALUES (1, 'star-battle|times|6/easy', 200, 8, true);
INSERT INTO public.standings VALUES (1, 'the-register|best-streaks|', 4999999, NULL, true);
INSERT INTO public.standings VALUES (1, 'the-register|ratings|', 14998500, NULL, true);
INSERT INTO public.standings VALUES (1, 'the-register|solved|', 4999999, NULL, true);
INSERT INTO public.standings VALUES (1, 'the-register|streaks|2026-12-24', 4999999, NULL, true);
INSERT INTO public.standings VALUES (1, 'the-register|streaks|2026-12-25', 4999999, NULL, true);
INSERT INTO public.standings VALUES (1, 'the-register|times|easy', 120, 24, true);
INSERT INTO public.standings VALUES (1, 'yin-yang|best-streaks|', 4999999, NULL, true);
INSERT INTO public.standings VALUES (1, 'yin-yang|ratings|', 14998674, NULL, true);
INSERT INTO public.standings VALUES (1, 'yin-yang|solved|', 4999999, NULL, true);
INSERT INTO public.standings VALUES (1, 'yin-yang|times|6/easy', 200, 10, true);
INSERT INTO public.standings VALUES (2, 'day|1', 132, 2, true);
INSERT INTO public.standings VALUES (2, 'day|2', 130, 4, true);
INSERT INTO public.standings VALUES (2, 'day|3', 128, 7, true);
INSERT INTO public.standings VALUES (2, 'day|369', 126, 18, true);
INSERT INTO public.standings VALUES (2, 'day|370', 124, 20, true);
INSERT INTO public.standings VALUES (2, 'day|371', 122, 22, true);
INSERT INTO public.standings VALUES (2, 'day|372', 120, 27, true);
INSERT INTO public.standings VALUES (2, 'hashi|best-streaks|', 4999993, NULL, true);
INSERT INTO public.standings VALUES (2, 'hashi|ratings|', 4998494, NULL, true);
INSERT INTO public.standings VALUES (2, 'hashi|solved|', 4999993, NULL, true);
INSERT INTO public.standings VALUES (2, 'hashi|streaks|2026-12-25', 4999993, NULL, true);
INSERT INTO public.standings VALUES (2, 'hashi|streaks|2026-12-26', 4999993, NULL, true);
INSERT INTO public.standings VALUES (2, 'hashi|times|10', 120, 27, true);
INSERT INTO public.standings VALUES (2, 'hashi|times|15', 130, 4, true);
INSERT INTO public.standings VALUES (2, 'hashi|times|7', 126, 18, true);
INSERT INTO public.standings VALUES (3, 'day|3', 20000000, 16, true);
INSERT INTO public.standings VALUES (3, 'day|371', 10000300, 23, true);
INSERT INTO public.standings VALUES (3, 'hashi|best-streaks|', 4999999, NULL, true);
INSERT INTO public.standings VALUES (3, 'hashi|ratings|', 14998646, NULL, true);
INSERT INTO public.standings VALUES (3, 'hashi|solved|', 4999998, NULL, true);
INSERT INTO public.standings VALUES (3, 'hashi|streaks|2026-12-25', 4999999, NULL, true);
INSERT INTO public.standings VALUES (3, 'hashi|times|10', 10000300, 23, true);
INSERT INTO public.streaks VALUES (1, 'any_daily', '2026-12-25', 7, 7, 7, '322bbf3e');
INSERT INTO public.streaks VALUES (1, 'full_sweep', '2026-12-21', 1, 1, 1, 'cf36453e');
INSERT INTO public.streaks VALUES (2, 'any_daily', '2026-12-25', 7, 7, 7, 'fd019b62');
INSERT INTO public.streaks VALUES (2, 'full_sweep', '0001-01-01', 0, 0, 0, '6a8dfa7a');
INSERT INTO public.streaks VALUES (3, 'any_daily', '2026-12-24', 1, 1, 2, '8100054d');
INSERT INTO public.streaks VALUES (3, 'full_sweep', '0001-01-01', 0, 0, 0, '13586161');
INSERT INTO public.tallies VALUES ('aquarium|best-streaks|', 4999999, 1);
INSERT INTO public.tallies VALUES ('aquarium|ratings|', 14998674, 1);
INSERT INTO public.tallies VALUES ('aquarium|solved|', 4999999, 1);
INSERT INTO public.tallies VALUES ('aquarium|streaks|2026-12-21', 4999999, 0);
INSERT INTO public.tallies VALUES ('aquarium|streaks|2026-12-22', 4999999, 0);
INSERT INTO public.tallies VALUES ('aquarium|times|6/easy', 200, 1);
INSERT INTO public.tallies VALUES ('chess|best-streaks|', 4999999, 1);
INSERT INTO public.tallies VALUES ('chess|ratings|', 14998399, 1);
INSERT INTO public.tallies VALUES ('chess|solved|', 4999999, 1);
INSERT INTO public.tallies VALUES ('chess|streaks|2026-12-21', 4999999, 1);
INSERT INTO public.tallies VALUES ('chess|streaks|2026-12-22', 4999999, 1);
INSERT INTO public.tallies VALUES ('chess|times|easy', 200, 1);
INSERT INTO public.tallies VALUES ('day|1', 119, 1);
INSERT INTO public.tallies VALUES ('day|1', 132, 1);
INSERT INTO public.tallies VALUES ('day|128', 200, 1);
INSERT INTO public.tallies VALUES ('day|2', 120, 1);
INSERT INTO public.tallies VALUES ('day|2', 130, 1);
INSERT INTO public.tallies VALUES ('day|248', 200, 1);
INSERT INTO public.tallies VALUES ('day|3', 121, 1);
INSERT INTO public.tallies VALUES ('day|3', 128, 1);
INSERT INTO public.tallies VALUES ('day|3', 20000000, 1);
INSERT INTO public.tallies VALUES ('day|368', 200, 1);
INSERT INTO public.tallies VALUES ('day|369', 122, 1);
INSERT INTO public.tallies VALUES ('day|369', 126, 1);
INSERT INTO public.tallies VALUES ('day|370', 123, 1);
INSERT INTO public.tallies VALUES ('day|370', 124, 1);
INSERT INTO public.tallies VALUES ('day|371', 122, 1);
INSERT INTO public.tallies VALUES ('day|371', 124, 1);
INSERT INTO public.tallies VALUES ('day|371', 10000300, 1);
INSERT INTO public.tallies VALUES ('day|372', 120, 1);
INSERT INTO public.tallies VALUES ('day|372', 125, 1);
INSERT INTO public.tallies VALUES ('day|4', 200, 1);
INSERT INTO public.tallies VALUES ('day|5', 200, 1);
INSERT INTO public.tallies VALUES ('day|6', 200, 1);
INSERT INTO public.tallies VALUES ('day|7', 200, 1);
INSERT INTO public.tallies VALUES ('day|8', 200, 1);
INSERT INTO public.tallies VALUES ('fillomino|best-streaks|', 4999999, 1);
INSERT INTO public.tallies VALUES ('fillomino|ratings|', 14998674, 1);
INSERT INTO public.tallies VALUES ('fillomino|solved|', 4999999, 1);
INSERT INTO public.tallies VALUES ('fillomino|streaks|2026-12-21', 4999999, 0);
INSERT INTO public.tallies VALUES ('fillomino|streaks|2026-12-22', 4999999, 0);
INSERT INTO public.tallies VALUES ('fillomino|times|6/easy', 200, 1);
INSERT INTO public.tallies VALUES ('galaxies|best-streaks|', 4999999, 1);
INSERT INTO public.tallies VALUES ('galaxies|ratings|', 14998674, 1);
INSERT INTO public.tallies VALUES ('galaxies|solved|', 4999999, 1);
INSERT INTO public.tallies VALUES ('galaxies|streaks|2026-12-21', 4999999, 0);
INSERT INTO public.tallies VALUES ('galaxies|streaks|2026-12-22', 4999999, 0);
INSERT INTO public.tallies VALUES ('galaxies|times|7/easy', 200, 1);
INSERT INTO public.tallies VALUES ('griddles|best-streaks|', 4999999, 1);
INSERT INTO public.tallies VALUES ('griddles|ratings|', 14998674, 1);
INSERT INTO public.tallies VALUES ('griddles|solved|', 4999999, 1);
INSERT INTO public.tallies VALUES ('griddles|streaks|2026-12-21', 4999999, 0);
INSERT INTO public.tallies VALUES ('griddles|streaks|2026-12-22', 4999999, 0);
INSERT INTO public.tallies VALUES ('griddles|times|10/easy', 200, 1);
INSERT INTO public.tallies VALUES ('hashi|best-streaks|', 4999993, 2);
INSERT INTO public.tallies VALUES ('hashi|best-streaks|', 4999994, 0);
INSERT INTO public.tallies VALUES ('hashi|best-streaks|', 4999995, 0);
INSERT INTO public.tallies VALUES ('hashi|best-streaks|', 4999996, 0);
INSERT INTO public.tallies VALUES ('hashi|best-streaks|', 4999997, 0);
INSERT INTO public.tallies VALUES ('hashi|best-streaks|', 4999998, 0);
INSERT INTO public.tallies VALUES ('hashi|best-streaks|', 4999999, 1);
INSERT INTO public.tallies VALUES ('hashi|ratings|', 4998319, 0);
INSERT INTO public.tallies VALUES ('hashi|ratings|', 4998332, 0);
INSERT INTO public.tallies VALUES ('hashi|ratings|', 4998373, 1);
INSERT INTO public.tallies VALUES ('hashi|ratings|', 4998494, 1);
INSERT INTO public.tallies VALUES ('hashi|ratings|', 4998565, 0);
INSERT INTO public.tallies VALUES ('hashi|ratings|', 14998253, 0);
INSERT INTO public.tallies VALUES ('hashi|ratings|', 14998318, 0);
INSERT INTO public.tallies VALUES ('hashi|ratings|', 14998326, 0);
INSERT INTO public.tallies VALUES ('hashi|ratings|', 14998360, 0);
INSERT INTO public.tallies VALUES ('hashi|ratings|', 14998442, 0);
INSERT INTO public.tallies VALUES ('hashi|ratings|', 14998500, 0);
INSERT INTO public.tallies VALUES ('hashi|ratings|', 14998540, 0);
INSERT INTO public.tallies VALUES ('hashi|ratings|', 14998572, 0);
INSERT INTO public.tallies VALUES ('hashi|ratings|', 14998592, 0);
INSERT INTO public.tallies VALUES ('hashi|ratings|', 14998646, 1);
INSERT INTO public.tallies VALUES ('hashi|ratings|', 14998650, 0);
INSERT INTO public.tallies VALUES ('hashi|solved|', 4999992, 1);
INSERT INTO public.tallies VALUES ('hashi|solved|', 4999993, 1);
INSERT INTO public.tallies VALUES ('hashi|solved|', 4999994, 0);
INSERT INTO public.tallies VALUES ('hashi|solved|', 4999995, 0);
INSERT INTO public.tallies VALUES ('hashi|solved|', 4999996, 0);
INSERT INTO public.tallies VALUES ('hashi|solved|', 4999997, 0);
INSERT INTO public.tallies VALUES ('hashi|solved|', 4999998, 1);
INSERT INTO public.tallies VALUES ('hashi|solved|', 4999999, 0);
INSERT INTO public.tallies VALUES ('hashi|streaks|2026-12-19', 4999999, 0);
INSERT INTO public.tallies VALUES ('hashi|streaks|2026-12-20', 4999998, 0);
INSERT INTO public.tallies VALUES ('hashi|streaks|2026-12-20', 4999999, 0);
INSERT INTO public.tallies VALUES ('hashi|streaks|2026-12-21', 4999997, 0);
INSERT INTO public.tallies VALUES ('hashi|streaks|2026-12-21', 4999998, 0);
INSERT INTO public.tallies VALUES ('hashi|streaks|2026-12-21', 4999999, 0);
INSERT INTO public.tallies VALUES ('hashi|streaks|2026-12-22', 4999996, 0);
INSERT INTO public.tallies VALUES ('hashi|streaks|2026-12-22', 4999997, 0);
INSERT INTO public.tallies VALUES ('hashi|streaks|2026-12-22', 4999999, 0);
INSERT INTO public.tallies VALUES ('hashi|streaks|2026-12-23', 4999995, 0);
INSERT INTO public.tallies VALUES ('hashi|streaks|2026-12-23', 4999996, 0);
INSERT INTO public.tallies VALUES ('hashi|streaks|2026-12-24', 4999994, 0);
INSERT INTO public.tallies VALUES ('hashi|streaks|2026-12-24', 4999995, 0);
INSERT INTO public.tallies VALUES ('hashi|streaks|2026-12-24', 4999999, 0);
INSERT INTO public.tallies VALUES ('hashi|streaks|2026-12-25', 4999993, 2);
INSERT INTO public.tallies VALUES ('hashi|streaks|2026-12-25', 4999994, 0);
INSERT INTO public.tallies VALUES ('hashi|streaks|2026-12-25', 4999999, 1);
INSERT INTO public.tallies VALUES ('hashi|streaks|2026-12-26', 4999993, 2);
INSERT INTO public.tallies VALUES ('hashi|times|10', 119, 1);
INSERT INTO public.tallies VALUES ('hashi|times|10', 120, 1);
INSERT INTO public.tallies VALUES ('hashi|times|10', 122, 0);
INSERT INTO public.tallies VALUES ('hashi|times|10', 124, 0);
INSERT INTO public.tallies VALUES ('hashi|times|10', 132, 0);
INSERT INTO public.tallies VALUES ('hashi|times|10', 10000300, 1);
INSERT INTO public.tallies VALUES ('hashi|times|15', 120, 1);
INSERT INTO public.tallies VALUES ('hashi|times|15', 130, 1);
INSERT INTO public.tallies VALUES ('hashi|times|7', 121, 1);
INSERT INTO public.tallies VALUES ('hashi|times|7', 126, 1);
INSERT INTO public.tallies VALUES ('hashi|times|7', 128, 0);
INSERT INTO public.tallies VALUES ('low-poly|best-streaks|', 4999999, 1);
INSERT INTO public.tallies VALUES ('low-poly|ratings|', 14998674, 1);
INSERT INTO public.tallies VALUES ('low-poly|solved|', 4999999, 1);
INSERT INTO public.tallies VALUES ('low-poly|streaks|2026-12-21', 4999999, 0);
INSERT INTO public.tallies VALUES ('low-poly|streaks|2026-12-22', 4999999, 0);
INSERT INTO public.tallies VALUES ('low-poly|times|40/easy', 200, 1);
INSERT INTO public.tallies VALUES ('solitaire|ratings|', 14998616, 1);
INSERT INTO public.tallies VALUES ('star-battle|best-streaks|', 4999999, 1);
INSERT INTO public.tallies VALUES ('star-battle|ratings|', 14998674, 1);
INSERT INTO public.tallies VALUES ('star-battle|solved|', 4999999, 1);
INSERT INTO public.tallies VALUES ('star-battle|streaks|2026-12-21', 4999999, 0);
INSERT INTO public.tallies VALUES ('star-battle|streaks|2026-12-22', 4999999, 0);
INSERT INTO public.tallies VALUES ('star-battle|times|6/easy', 200, 1);
INSERT INTO public.tallies VALUES ('the-register|best-streaks|', 4999999, 1);
INSERT INTO public.tallies VALUES ('the-register|ratings|', 14998500, 1);
INSERT INTO public.tallies VALUES ('the-register|solved|', 4999999, 1);
INSERT INTO public.tallies VALUES ('the-register|streaks|2026-12-24', 4999999, 1);
INSERT INTO public.tallies VALUES ('the-register|streaks|2026-12-25', 4999999, 1);
INSERT INTO public.tallies VALUES ('the-register|times|easy', 120, 1);
INSERT INTO public.tallies VALUES ('yin-yang|best-streaks|', 4999999, 1);
INSERT INTO public.tallies VALUES ('yin-yang|ratings|', 14998674, 1);
INSERT INTO public.tallies VALUES ('yin-yang|solved|', 4999999, 1);
INSERT INTO public.tallies VALUES ('yin-yang|streaks|2026-12-21', 4999999, 0);
INSERT INTO public.tallies VALUES ('yin-yang|streaks|2026-12-22', 4999999, 0);
INSERT INTO public.tallies VALUES ('yin-yang|times|6/easy', 200, 1);
INSERT INTO public.users VALUES (1, 'Ada', 'ada', 'scrypt:32768:8:1$cLpggp347mKjRU9c$40cdb22214f5bd7a778494e976fdc4001db1fcba6ff78c81916d50bd57943a2c38bddf264e5ca8fe88d635e9c184a67d5f022939f7cbdce81715a92fb9ad8cff', 'eidwoIx5CnobTxqU', false, false, false, '2026-12-18 14:00:00.394679');
INSERT INTO public.users VALUES (2, 'Bo', 'bo', 'scrypt:32768:8:1$QC3N7Nv7f0GdT2oD$f7784beeeade5f7f8049c39c14231d056443edcd10bbfa4eda1de51998440d4e68610bea35ff0aa071a6a9fad0573d30761195ffed7ef2b0aac50d50c40fec5e', 'MEWPOu2gcENv3OA2', false, false, false, '2026-12-18 14:00:00.613962');
INSERT INTO public.users VALUES (3, 'Zoë', 'zoë', 'scrypt:32768:8:1$BTxvExteEHReyqgl$8c59d55f47d4e42f7ee540dcf036aae1beee7622cd762fde40bf8b9313c829dc8ef5fa04ff8506f47f8360e25eaed0fef1ee0cad166e3083ab26628f00d3d1d2', '7w08L82mDx8wHQLY', true, false, false, '2026-12-18 14:00:00.869726');
SELECT pg_catalog.setval('public.dailies_id_seq', 389, true);
SELECT pg_catalog.setval('public.invitations_id_seq', 1, true);
SELECT pg_catalog.setval('public.leagues_id_seq', 1, true);
SELECT pg_catalog.setval('public.memberships_id_seq', 2, true);
SELECT pg_catalog.setval('public.results_id_seq', 28, true);
SELECT pg_catalog.setval('public.staff_actions_id_seq', 5, true);
SELECT pg_catalog.setval('public.users_id_seq', 3, true);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.careers
    ADD CONSTRAINT pk_careers PRIMARY KEY (user_id, game);
ALTER TABLE ONLY public.dailies
    ADD CONSTRAINT pk_dailies PRIMARY KEY (id);
ALTER TABLE ONLY public.day_counts
    ADD CONSTRAINT pk_day_counts PRIMARY KEY (day, part);
ALTER TABLE ONLY public.field_tallies
    ADD CONSTRAINT pk_field_tallies PRIMARY KEY (daily_id, seconds);
ALTER TABLE ONLY public.imported_tactics
    ADD CONSTRAINT pk_imported_tactics PRIMARY KEY (id);
ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT pk_invitations PRIMARY KEY (id);
ALTER TABLE ONLY public.league_wins
    ADD CONSTRAINT pk_league_wins PRIMARY KEY (league_id, week, user_id);
ALTER TABLE ONLY public.leagues
    ADD CONSTRAINT pk_leagues PRIMARY KEY (id);
ALTER TABLE ONLY public.locks
    ADD CONSTRAINT pk_locks PRIMARY KEY (name);
ALTER TABLE ONLY public.memberships
    ADD CONSTRAINT pk_memberships PRIMARY KEY (id);
ALTER TABLE ONLY public.move_logs
    ADD CONSTRAINT pk_move_logs PRIMARY KEY (result_id);
ALTER TABLE ONLY public.rate_counts
    ADD CONSTRAINT pk_rate_counts PRIMARY KEY (key);
ALTER TABLE ONLY public.reset_links
    ADD CONSTRAINT pk_reset_links PRIMARY KEY (user_id);
ALTER TABLE ONLY public.results
    ADD CONSTRAINT pk_results PRIMARY KEY (id);
ALTER TABLE ONLY public.retirements
    ADD CONSTRAINT pk_retirements PRIMARY KEY (game, picture);
ALTER TABLE ONLY public.sightings
    ADD CONSTRAINT pk_sightings PRIMARY KEY (user_id, game, identity);
ALTER TABLE ONLY public.site_key
    ADD CONSTRAINT pk_site_key PRIMARY KEY (id);
ALTER TABLE ONLY public.staff_actions
    ADD CONSTRAINT pk_staff_actions PRIMARY KEY (id);
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT pk_standings PRIMARY KEY (user_id, board);
ALTER TABLE ONLY public.streaks
    ADD CONSTRAINT pk_streaks PRIMARY KEY (user_id, subject);
ALTER TABLE ONLY public.tallies
    ADD CONSTRAINT pk_tallies PRIMARY KEY (board, merit);
ALTER TABLE ONLY public.users
    ADD CONSTRAINT pk_users PRIMARY KEY (id);
ALTER TABLE ONLY public.dailies
    ADD CONSTRAINT uq_dailies_game_day_slot_engine UNIQUE (game, day, slot, engine);
ALTER TABLE ONLY public.imported_tactics
    ADD CONSTRAINT uq_imported_tactics_band_place UNIQUE (band, place);
ALTER TABLE ONLY public.imported_tactics
    ADD CONSTRAINT uq_imported_tactics_position UNIQUE ("position");
ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT uq_invitations_token_hash UNIQUE (token_hash);
ALTER TABLE ONLY public.leagues
    ADD CONSTRAINT uq_leagues_invite UNIQUE (invite);
ALTER TABLE ONLY public.memberships
    ADD CONSTRAINT uq_memberships_league_id_user_id UNIQUE (league_id, user_id);
ALTER TABLE ONLY public.reset_links
    ADD CONSTRAINT uq_reset_links_token_hash UNIQUE (token_hash);
ALTER TABLE ONLY public.results
    ADD CONSTRAINT uq_results_daily_id_user_id UNIQUE (daily_id, user_id);
ALTER TABLE ONLY public.users
    ADD CONSTRAINT uq_users_name_key UNIQUE (name_key);
CREATE INDEX ix_careers_game_unsettled ON public.careers USING btree (game, unsettled);
CREATE INDEX ix_dailies_game_identity ON public.dailies USING btree (game, identity);
CREATE INDEX ix_imported_tactics_band_daily_order ON public.imported_tactics USING btree (band, daily_order);
CREATE INDEX ix_league_wins_user_id ON public.league_wins USING btree (user_id);
CREATE INDEX ix_memberships_user_id ON public.memberships USING btree (user_id);
CREATE INDEX ix_rate_counts_ends_at ON public.rate_counts USING btree (ends_at);
CREATE INDEX ix_results_held ON public.results USING btree (id) WHERE ((timing)::text = 'held'::text);
CREATE INDEX ix_results_user_id_game_day ON public.results USING btree (user_id, game, day);
CREATE INDEX ix_results_user_id_game_identity ON public.results USING btree (user_id, game, identity);
CREATE INDEX ix_staff_actions_player_id ON public.staff_actions USING btree (player_id);
CREATE INDEX ix_staff_actions_staff_id ON public.staff_actions USING btree (staff_id);
CREATE INDEX ix_standings_board_is_listed_merit_user_id ON public.standings USING btree (board, is_listed, merit, user_id);
CREATE UNIQUE INDEX uq_results_off_the_day ON public.results USING btree (user_id, game, identity) WHERE (daily_id IS NULL);
ALTER TABLE ONLY public.careers
    ADD CONSTRAINT fk_careers_user_id FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.field_tallies
    ADD CONSTRAINT fk_field_tallies_daily_id FOREIGN KEY (daily_id) REFERENCES public.dailies(id);
ALTER TABLE ONLY public.league_wins
    ADD CONSTRAINT fk_league_wins_league_id FOREIGN KEY (league_id) REFERENCES public.leagues(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.league_wins
    ADD CONSTRAINT fk_league_wins_user_id FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.memberships
    ADD CONSTRAINT fk_memberships_league_id FOREIGN KEY (league_id) REFERENCES public.leagues(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.memberships
    ADD CONSTRAINT fk_memberships_user_id FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.move_logs
    ADD CONSTRAINT fk_move_logs_result_id FOREIGN KEY (result_id) REFERENCES public.results(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.reset_links
    ADD CONSTRAINT fk_reset_links_user_id FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.results
    ADD CONSTRAINT fk_results_daily_id FOREIGN KEY (daily_id) REFERENCES public.dailies(id);
ALTER TABLE ONLY public.results
    ADD CONSTRAINT fk_results_user_id FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.sightings
    ADD CONSTRAINT fk_sightings_user_id FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.staff_actions
    ADD CONSTRAINT fk_staff_actions_player_id FOREIGN KEY (player_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.staff_actions
    ADD CONSTRAINT fk_staff_actions_staff_id FOREIGN KEY (staff_id) REFERENCES public.users(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT fk_standings_user_id FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.streaks
    ADD CONSTRAINT fk_streaks_user_id FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
