package bench_test

import (
	"encoding/json"
	"fmt"
	"log"
	"net"
	"net/http"

	"github.com/jmoiron/sqlx"
	"github.com/labstack/echo/v4"
)

// floorVariable makes the test binary serve the floor, on the database that it names.
const floorVariable = "CASELOAD_BENCH_FLOOR"

const floorTable = `CREATE TABLE floor (id integer PRIMARY KEY, text text NOT NULL, version integer NOT NULL) WITH (fillfactor = 70)`

// serveFloor has no login, guard, template or compression. Its pool is as large as the app's.
func serveFloor(url string) {
	db := sqlx.MustOpen("postgres", url)
	db.SetMaxOpenConns(16)
	db.SetMaxIdleConns(16)
	type row struct {
		Text    string `json:"text"`
		Version int    `json:"version"`
	}
	e := echo.New()
	e.PUT("/:id", func(c echo.Context) error {
		var r row
		if err := json.NewDecoder(c.Request().Body).Decode(&r); err != nil {
			return err
		}
		if _, err := db.ExecContext(c.Request().Context(), `
			INSERT INTO floor VALUES ($1, $2, $3) ON CONFLICT (id) DO UPDATE SET text = $2, version = $3`,
			c.Param("id"), r.Text, r.Version+1); err != nil {
			return err
		}
		return c.JSON(http.StatusOK, map[string]int{"version": r.Version + 1})
	})
	e.GET("/:id", func(c echo.Context) error {
		var r row
		if err := db.GetContext(c.Request().Context(), &r, `SELECT text, version FROM floor WHERE id = $1`, c.Param("id")); err != nil {
			return err
		}
		return c.JSON(http.StatusOK, r)
	})
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("The floor is running at http://%s\n", listener.Addr())
	log.Fatal(http.Serve(listener, e))
}
